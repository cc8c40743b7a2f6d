import { type CheckOptions, DEFAULT_SECONDS, withProver } from '../check/check.js';
import { Trials, type Tried } from '../check/trials.js';
import { functionSource } from '../expr/helpers.js';
import type { Guess } from '../fit/learner.js';
import type { Proof } from '../prove/prover.js';
import type { Game } from '../rules/game.js';
import { Solver } from '../solve/solver.js';
import { type GrundyPattern, grundyPattern } from './grundy.js';
import { Synthesis } from './synthesis.js';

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

const asTest = (guess?: Guess): string | undefined => (guess?.text.includes(' ? ') ? `(${guess.text})` : guess?.text);

export async function discoverGame(game: Game, options: CheckOptions = {}): Promise<DiscoverResult> {
  const { seconds = DEFAULT_SECONDS } = options;
  // The last tenth is kept for the trial of a formula whose proof runs out of time.
  const deadline = performance.now() + seconds * 900;
  const pace = seconds / DEFAULT_SECONDS;
  const solver = new Solver(game, { ...options, search: true });
  const trials = new Trials(solver);
  return withProver(solver, deadline, async (prover) => {
    const grundy = grundyPattern(solver, 0.25 * pace);
    const synthesis = new Synthesis(trials, prover, pace);
    const finding = await synthesis.run(deadline);
    const draws = finding && synthesis.draws(Math.min(deadline, performance.now() + 1500 * pace));
    const wins = finding?.guess.text;
    const otherwise = draws?.text === 'true' ? "'draw'" : `${asTest(draws)} ? 'draw' : 'bob'`;
    const withDraws = wins === 'false' ? otherwise : `${asTest(finding?.guess)} ? 'alice' : ${otherwise}`;
    const formula = draws ? withDraws : (wins ?? null);
    return {
      status: finding?.proof ? 'proved' : finding ? 'tested' : 'none',
      formula,
      code: formula && functionSource(formula, Object.keys(game.rules.input)),
      tried: trials.tried,
      proof: finding?.proof ?? null,
      obstacle: finding?.obstacle ?? null,
      grundy,
    };
  });
}
