import { startZ3 } from '#z3';
import { showInput } from '../common/text.js';
import { countInputs } from '../domain/enumerate.js';
import type { SearchOptions } from '../engine/meter.js';
import { byExhaustion, type Proof, Prover, type Statement } from '../prove/prover.js';
import { badUsage } from '../rules/errors.js';
import type { Game } from '../rules/game.js';
import { named } from '../rules/position.js';
import type { Args } from '../rules/types.js';
import { Solver } from '../solve/solver.js';
import { asInput, contradictions } from './playout.js';
import { type Counterexample, Refuter } from './refute.js';
import { agrees, compileClaim } from './statement.js';
import { type Case, Trials, type Tried } from './trials.js';

export interface CheckOptions extends SearchOptions {
  /** The time for the whole job, in seconds. */
  readonly seconds?: number;
}

export interface CheckResult {
  readonly status: 'proved' | 'tested' | 'refuted';
  readonly tried: Tried;
  readonly counterexample: Counterexample | null;
  readonly proof: Proof | null;
  /** Why something that was tested is not proved. */
  readonly obstacle: string | null;
}

export const DEFAULT_SECONDS = 15;

/** Runs a job that may prove things, and stops Z3 afterwards. */
export async function withProver<T>(solver: Solver, deadline: number, job: (prover: Prover) => Promise<T>): Promise<T> {
  let z3: ReturnType<typeof startZ3>;
  const start = (): typeof z3 => {
    z3 = startZ3();
    return z3;
  };
  try {
    return await job(new Prover(solver, start, deadline));
  } finally {
    z3?.stop();
  }
}

/** Searching from a huge integer is hopeless, and one call to the rules there may never return. */
export const isWithinReach = (game: Game, args: Args): boolean =>
  game.solution !== undefined || args.every((value) => typeof value !== 'number' || Math.abs(value) <= 1e7);

/** For a game on one integer, the inputs around each large number in an expression, which random ones would miss. */
function nearConstants(game: Game, expression: string): Args[] {
  const constants = (expression.match(/\b\d[\d_]*(?:e\d+)?/g) ?? []).map((text) => Number(text.replaceAll('_', '')));
  return constants
    .filter((value) => value > 1000)
    .flatMap((value) => [-1, 0, 1, 2].map((offset) => asInput(game, value + offset)))
    .filter((args) => args !== undefined);
}

export async function checkGame(game: Game, statement: Statement, options: CheckOptions = {}): Promise<CheckResult> {
  const { claim, strategy } = statement ?? {};
  if (typeof claim === typeof strategy || typeof (claim ?? strategy) !== 'string')
    throw badUsage('Give either a claim or a strategy, as text.');
  const { seconds = DEFAULT_SECONDS } = options;
  const deadline = performance.now() + seconds * 1000;
  const left = (share: number): number => Math.max(0, Math.min(seconds * share, (deadline - performance.now()) / 1000));
  const solver = new Solver(game, options);
  const trials = new Trials(solver);
  const refuter = new Refuter(trials, statement);
  const result = (status: CheckResult['status'], more: Partial<CheckResult>): CheckResult => ({
    status,
    tried: trials.tried,
    counterexample: null,
    proof: null,
    obstacle: null,
    ...more,
  });
  const firstFailure = (cases: Iterable<Case>): Args | undefined => {
    for (const [args, winner] of cases) if (refuter.fault(args, winner)) return args;
    return undefined;
  };
  const refuted = (args: Args): CheckResult => result('refuted', { counterexample: refuter.counterexample(args) });
  // A failure that was not found in order may not be the first, so the walk through the small inputs goes on.
  const refutedBeyond = (args: Args): CheckResult => {
    const shrunk = refuter.shrink(args, seconds * 0.15);
    return refuted(firstFailure(trials.smallest(seconds * 0.1)) ?? shrunk);
  };
  const inOrder = (share: number, most?: number): CheckResult | undefined => {
    const failure = firstFailure(trials.smallest(left(share), most));
    if (failure) return refuted(failure);
    return trials.exhausted && refuter.undecided === 0
      ? result('proved', { proof: byExhaustion(trials.tried.text, game.rules) })
      : undefined;
  };

  const early = inOrder(0.03, 20_000);
  if (early) return early;
  const attempt = await withProver(solver, performance.now() + left(0.6) * 1000, (prover) => prover.attempt(statement));
  if (attempt.proof) return result('proved', { proof: attempt.proof });
  const confirmed = (suspects: readonly Args[]): Args | undefined =>
    suspects.slice(0, 40).find((args) => left(1) > 0 && isWithinReach(game, args) && refuter.fails(args, left(0.15)));
  const suspect = confirmed(attempt.suspects) ?? confirmed(nearConstants(game, claim ?? strategy));
  if (suspect) return refutedBeyond(suspect);
  const later = inOrder(countInputs(trials.domain) < 1e7 ? 0.7 : 0.1);
  if (later) return later;
  const random = firstFailure(trials.larger(left(0.07), 20_000));
  if (random) return refutedBeyond(random);

  let { obstacle } = attempt;
  const claims = claim === undefined ? undefined : compileClaim(claim, game.rules.input);
  const [clash] = claims ? contradictions(game, (args) => agrees(claims(args), 'alice'), left(0.05)) : [];
  const shown = clash && confirmed(clash);
  if (shown) return refutedBeyond(shown);
  if (clash)
    obstacle += `. It also disagrees with its own next move at ${showInput(named(game.rules.input, clash[0]))}, so unless play can be drawn there it is false`;
  return result('tested', { obstacle });
}
