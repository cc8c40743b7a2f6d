// Guesses a formula, and tries to break each guess, until one is proved or stands.

import { playsOnInputs } from '../check/playout.js';
import type { Trials } from '../check/trials.js';
import type { Example } from '../fit/features.js';
import { type Guess, Learner } from '../fit/learner.js';
import { isOneDimensional } from '../fit/periodic.js';
import { byExhaustion, type Proof, type Prover } from '../prove/prover.js';
import { Evidence } from './evidence.js';

export interface Finding {
  readonly guess: Guess;
  readonly proof?: Proof;
  readonly obstacle?: string;
}

/** How often the search goes on with more examples although no new one has refuted anything. */
const PATIENCE = 2;

export class Synthesis {
  private readonly learner: Learner;
  private readonly evidence: Evidence;
  /** Guesses that cannot be right, although no input that is within reach refutes them. */
  private readonly disproved = new Set<string>();

  constructor(
    private readonly trials: Trials,
    private readonly prover: Prover,
    pace: number,
  ) {
    this.learner = new Learner(trials.domain.input);
    this.evidence = new Evidence(trials, pace);
  }

  private async examine(guess: Guess, deadline: number): Promise<Finding | 'refuted' | 'doubtful'> {
    const { evidence, trials } = this;
    const attempt = await this.prover.attempt({ claim: guess.text });
    if (attempt.proof) return { guess, proof: attempt.proof };
    const { suspects, obstacle } = attempt;
    if (evidence.refutesAt(guess, suspects)) return 'refuted';
    const verdict = evidence.trial(guess, deadline);
    if (verdict === 'refuted') return verdict;
    if (trials.exhausted) {
      const fitsAll = evidence.examples.every(({ args, label }) => guess.holds(args) === label);
      return fitsAll ? { guess, proof: byExhaustion(trials.tried.text, trials.game.rules) } : 'refuted';
    }
    const brokenByZ3 = suspects.length === 1 || (suspects.length > 1 && playsOnInputs(trials.game));
    if (brokenByZ3 || verdict === 'inconsistent') this.disproved.add(guess.text);
    return verdict === 'passed' && !brokenByZ3 && !guess.needsProof ? { guess, obstacle } : 'doubtful';
  }

  private async search(provableOnly: boolean, deadline: number): Promise<Finding | undefined> {
    const { evidence, trials } = this;
    for (let idle = 0; idle < PATIENCE && performance.now() < deadline; ) {
      const guess = this.learner.learn(evidence.examples, { provableOnly, deadline });
      if (guess && this.disproved.has(guess.text)) break;
      if (guess) {
        const result = await this.examine(guess, deadline);
        if (typeof result === 'object') return result;
        if (result === 'doubtful') idle++;
      } else {
        // A long period shows only in a longer table. More examples help nothing else that has failed to fit.
        if (provableOnly || !isOneDimensional(trials.domain.input) || evidence.extend().length === 0) break;
        idle++;
      }
    }
    return undefined;
  }

  async run(deadline: number): Promise<Finding | undefined> {
    const { prover } = this;
    const simplest = await this.search(false, prover.obstacle ? deadline : (performance.now() + deadline) / 2);
    // A longer formula with a proof is worth more than a short one without. But a short one that rests on primes,
    // powers or the golden ratio will have no equal among remainders and comparisons.
    const isBeyondProof = simplest?.guess.usesHelpers && simplest.guess.cost < 9;
    if (simplest?.proof || isBeyondProof || !(await prover.prepare())) return simplest;
    const provable = await this.search(true, deadline);
    return provable?.proof ? provable : (simplest ?? provable);
  }

  /** A formula for the draws among the inputs that Alice does not win. */
  draws(deadline: number): Guess | undefined {
    const { evidence, trials } = this;
    if (evidence.draws.size === 0) return undefined;
    const relabelled = (examples: readonly Example[]): Example[] =>
      examples.filter(({ label }) => !label).map((example) => ({ ...example, label: evidence.draws.has(example) }));
    const guess = new Learner(trials.domain.input).learn(relabelled(evidence.examples), {
      provableOnly: false,
      deadline,
    });
    if (!guess || (guess.cost > 12 && !trials.exhausted)) return undefined;
    return relabelled(evidence.extend(guess)).every(({ args, label }) => guess.holds(args) === label)
      ? guess
      : undefined;
  }
}
