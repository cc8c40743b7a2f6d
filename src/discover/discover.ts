import { type CheckOptions, DEFAULT_SECONDS, withProofs } from '../check/check.js';
import { playsOnInputs } from '../check/playout.js';
import { byExhaustion, type Proof, type Proofs } from '../check/prove.js';
import { Survey, type Tried } from '../check/survey.js';
import { type Guess, Learner } from '../formula/learn.js';
import { functionSource } from '../formula/notation.js';
import { isOneDimensional } from '../formula/periodic.js';
import type { Game } from '../games/game.js';
import { Solver } from '../solve/solver.js';
import { Evidence } from './evidence.js';
import { type GrundyPattern, grundyPattern } from './grundy.js';

export interface DiscoverResult {
  readonly status: 'proved' | 'tested' | 'none';
  /** True where Alice wins. In a game with draws it gives the winner's name, if a formula for that was found. */
  readonly formula: string | null;
  /** The source of a self-contained function that takes the inputs in order. */
  readonly code: string | null;
  readonly tried: Tried;
  readonly proof: Proof | null;
  /** Why a formula that was tested is not proved. */
  readonly obstacle: string | null;
  readonly grundy: GrundyPattern | null;
}

interface Finding {
  readonly guess: Guess;
  readonly proof?: Proof;
  readonly obstacle?: string;
}

/** Guesses, and tries to break each guess, until one is proved or stands. */
class Inquiry {
  private readonly learner: Learner;
  private readonly evidence: Evidence;

  constructor(
    private readonly survey: Survey,
    private readonly proofs: Proofs,
    pace: number,
  ) {
    this.learner = new Learner(survey.domain.input);
    this.evidence = new Evidence(survey, pace);
  }

  /** With `provableOnly`, nothing short of a proof is returned. */
  private async search(provableOnly: boolean, deadline: number): Promise<Finding | undefined> {
    const { evidence, proofs, survey } = this;
    const seen = new Set<string>();
    for (let idle = 0; performance.now() < deadline && idle < 2; ) {
      const guess = this.learner.learn(evidence.examples, { provableOnly, deadline });
      if (!guess || seen.has(guess.text)) {
        // A long period shows only in a longer table. More examples help nothing else that has failed to fit.
        const mayHelp = guess !== undefined || (!provableOnly && isOneDimensional(survey.domain.input));
        if (!mayHelp || evidence.extend().length === 0) break;
        idle++;
        continue;
      }
      seen.add(guess.text);
      const attempt = await proofs.attempt({ claim: guess.text });
      if (attempt?.proof) return { guess, proof: attempt.proof };
      if (attempt && evidence.convicts(guess, attempt.suspects)) continue;
      const brokenByZ3 =
        attempt !== undefined &&
        attempt.suspects.length > 0 &&
        (playsOnInputs(survey.game) || attempt.suspects.length === 1);
      const verdict = evidence.trial(guess, deadline);
      if (verdict === 'refuted') continue;
      if (survey.exhausted) return { guess, proof: byExhaustion(survey.tried.text) };
      if (verdict === 'passed' && !brokenByZ3 && !provableOnly) {
        return { guess, obstacle: attempt?.obstacle ?? 'the formula uses functions that the prover does not know' };
      }
      if (provableOnly || brokenByZ3) break;
      seen.delete(guess.text);
      idle++;
    }
    return undefined;
  }

  async run(deadline: number): Promise<Finding | undefined> {
    const share = (part: number): number => performance.now() + part * (deadline - performance.now());
    const simplest = await this.search(false, this.proofs.obstacle ? deadline : share(0.4));
    if (simplest?.proof || !(await this.proofs.prepare())) return simplest;
    // A longer formula with a proof is worth more than a short one without.
    const isIrrational =
      simplest &&
      /phi|Fibonacci|isPower|isPrime|isSquare|prime|exponent|scaledUp|leadingDigit/i.test(simplest.guess.text);
    return isIrrational ? simplest : ((await this.search(true, deadline)) ?? simplest);
  }

  /** A formula for the draws among the inputs that Alice does not win. It is only ever tested. */
  draws(deadline: number): Guess | undefined {
    const { examples, draws } = this.evidence;
    if (draws.size === 0) return undefined;
    const relabelled = (part: typeof examples): typeof examples =>
      part.filter(({ label }) => !label).map((example) => ({ ...example, label: draws.has(example) }));
    const guess = new Learner(this.survey.domain.input).learn(relabelled(examples), { provableOnly: false, deadline });
    const isSimple = guess && (guess.cost < 16 || this.survey.exhausted);
    return isSimple && relabelled(this.evidence.extend()).every(({ args, label }) => guess.holds(args) === label)
      ? guess
      : undefined;
  }
}

export async function discoverGame(game: Game, options: CheckOptions = {}): Promise<DiscoverResult> {
  const { seconds = DEFAULT_SECONDS } = options;
  // The last tenth is kept for the trial of a formula whose proof runs out of time.
  const deadline = performance.now() + seconds * 900;
  const pace = seconds / DEFAULT_SECONDS;
  const solver = new Solver(game, { ...options, search: true });
  const survey = new Survey(solver);
  return withProofs(solver, deadline, async (proofs) => {
    const grundy = grundyPattern(solver, 0.25 * pace);
    const inquiry = new Inquiry(survey, proofs, pace);
    const finding = await inquiry.run(deadline);
    const draws = finding && inquiry.draws(Math.min(deadline, performance.now() + 1500 * pace));
    const wins = finding?.guess.text;
    const otherwise = draws?.text === 'true' ? "'draw'" : `(${draws?.text}) ? 'draw' : 'bob'`;
    const formula = draws ? `(${wins}) ? 'alice' : ${otherwise}` : (wins ?? null);
    return {
      status: finding?.proof ? 'proved' : finding ? 'tested' : 'none',
      formula,
      code: formula && functionSource(formula, Object.keys(game.rules.input)),
      tried: survey.tried,
      proof: finding?.proof ?? null,
      obstacle: finding?.obstacle ?? null,
      grundy,
    };
  });
}
