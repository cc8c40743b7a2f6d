// The solved inputs that formulas are learned from, and the harder trials that a formula must pass before it is trusted.

import { isWithinReach } from '../check/check.js';
import { contradictions } from '../check/playout.js';
import type { Case, Trials } from '../check/trials.js';
import type { Example } from '../fit/features.js';
import type { Guess } from '../fit/learner.js';
import { fewValues } from '../fit/periodic.js';
import type { Args } from '../rules/types.js';

const MOST_EXAMPLES = 60_000;

export class Evidence {
  /** Whether Alice wins, smallest input first. */
  readonly examples: Example[] = [];
  readonly draws = new Set<Example>();
  private readonly isIntegers: boolean;

  /** `pace` scales every allowance of time. */
  constructor(
    private readonly trials: Trials,
    private readonly pace: number,
  ) {
    const types = Object.values(trials.domain.input);
    this.isIntegers = types.every(({ type }) => type === 'int');
    const slices = types.reduce((count, type) => count * (fewValues(type)?.length ?? 1), 1);
    const running = types.filter((type) => !fewValues(type)).length;
    this.take(
      trials.smallest(0.6 * pace, this.isIntegers ? (running > 1 ? 5000 : Math.min(700 * slices, 6000)) : 1200),
    );
    if (!this.isIntegers) this.take(trials.larger(0.5 * pace, 500));
  }

  private take(cases: Iterable<Case>): Example[] {
    const fresh = Array.from(cases, ([args, winner]) => {
      const example = { args, label: winner === 'alice' };
      if (winner === 'draw') this.draws.add(example);
      return example;
    });
    for (const example of fresh) this.examples.push(example);
    return fresh;
  }

  /** Solves more inputs, larger than before. Returns them. */
  extend(guess?: Guess): Example[] {
    const room = Math.max(2000, Math.min(3 * this.examples.length, MOST_EXAMPLES - this.examples.length));
    return [
      ...this.take(this.trials.smallest(0.4 * this.pace, room)),
      ...this.take(this.trials.larger(0.4 * this.pace, 600, guess?.holds)),
    ];
  }

  /** Solves inputs at which a guess is suspected to fail. True if it does fail at one. */
  refutesAt(guess: Guess, suspects: readonly Args[]): boolean {
    const stop = performance.now() + 600 * this.pace;
    for (const args of suspects) {
      const winner = isWithinReach(this.trials.game, args)
        ? this.trials.winner(args, Math.max(0, stop - performance.now()) / 1000)
        : undefined;
      if (!winner) return false;
      const [example] = this.take([[args, winner]]);
      if (guess.holds(args) !== example.label) return true;
    }
    return false;
  }

  /**
   * Tries a guess on inputs that it has not seen. `refuted` comes with new examples to learn from. An `inconsistent`
   * guess contradicts itself on inputs too large to solve. A `doubtful` one has too little evidence for its length.
   */
  trial(guess: Guess, deadline: number): 'passed' | 'refuted' | 'inconsistent' | 'doubtful' {
    const fresh = this.extend(guess);
    const fails = (examples: readonly Example[]): boolean =>
      examples.some(({ args, label }) => guess.holds(args) !== label);
    if (fails(fresh)) return 'refuted';
    // The longer a formula, the likelier a coincidence, and the longer its trial.
    const extra = Math.min(0.3 * this.pace * (guess.cost - 6), 3 * this.pace, (deadline - performance.now()) / 1000);
    if (fails(this.take(this.trials.larger(extra, 6000, guess.holds)))) return 'refuted';
    if (this.trials.exhausted) return 'passed';
    const [clash] = this.draws.size > 0 ? [] : contradictions(this.trials.game, guess.holds, 0.35 * this.pace);
    if (clash) return this.refutesAt(guess, clash) ? 'refuted' : 'inconsistent';
    // A list of exceptions fits any sparse pattern for a while, so the trial must reach far past every constant.
    const constants = (guess.text.replace(/'[^']*'/g, '').match(/\b\d+\b/g) ?? []).map(Number);
    const reach = this.examples.reduce(
      (most, { args }) => Math.max(most, ...args.map((value) => (typeof value === 'number' ? Math.abs(value) : 0))),
      0,
    );
    const isFarReaching = !this.isIntegers || reach >= 6 * Math.max(1, ...constants);
    return isFarReaching && this.examples.length >= 12 * guess.cost && fresh.length >= 10 ? 'passed' : 'doubtful';
  }
}
