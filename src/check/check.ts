// Refutes, proves or tests a statement: small inputs first, then a proof, then more inputs and larger ones.
import { tokenizer } from 'acorn';
import { upTo } from '../common/lists.js';
import { showInput } from '../common/text.js';
import { countInputs } from '../domain/enumerate.js';
import { shrink } from '../domain/shrink.js';
import { Budget, STEPS_PER_SECOND } from '../engine/budget.js';
import type { SearchOptions } from '../engine/meter.js';
import { claimOf } from '../expr/tree.js';
import { byExhaustion, isNarrow, type Proof, withProver } from '../prove/prover.js';
import { badUsage } from '../rules/errors.js';
import type { Game } from '../rules/game.js';
import { named } from '../rules/position.js';
import type { Args } from '../rules/types.js';
import { Solver } from '../solve/solver.js';
import { asInput } from '../solve/starts.js';
import { contradiction } from './playout.js';
import { type Counterexample, Refuter } from './refute.js';
import { agrees, checkNames, compileClaim, type Statement } from './statement.js';
import { type Case, Trials, type Tried } from './trials.js';

export interface CheckOptions extends SearchOptions {
  /** The most time for the whole job, in seconds. The work that it does grows with this. */
  readonly seconds?: number;
}

export interface CheckResult {
  readonly status: 'proved' | 'tested' | 'refuted';
  readonly tried: Tried;
  readonly counterexample: Counterexample | null;
  readonly proof: Proof | null;
  /** Why something that was tested is not proved. */
  readonly obstacle: string | null;
  /** Whether the clock stopped some of the work. Only then can another run give another result. */
  readonly cutShort: boolean;
}

export const DEFAULT_SECONDS = 15;

export const budgetFor = ({ seconds = DEFAULT_SECONDS }: CheckOptions): Budget =>
  Budget.of(seconds * STEPS_PER_SECOND, seconds);

/** Each stage's share of the budget. */
export const CHECK_SHARES = {
  early: 0.04,
  proof: 0.6,
  suspects: 0.25,
  later: 0.12,
  finite: 0.85,
  random: 0.08,
  playout: 0.05,
  shrink: 0.25,
};
const MOST = {
  early: 20_000,
  random: 20_000,
  beforeProof: 300,
  suspects: 40,
  finite: 1e7,
  stepsToShrinkOne: 0.3 * STEPS_PER_SECOND,
};

/** For a game on one integer, the inputs around each large number in a user's text, which random ones would miss. */
function nearConstants(game: Game, source: string): Args[] {
  const constants = Array.from(tokenizer(source, { ecmaVersion: 'latest' }), (token) => Reflect.get(token, 'value'));
  return constants
    .filter((value) => typeof value === 'number' && value > 1000)
    .flatMap((value) => [-1, 0, 1, 2].map((offset) => asInput(game, value + offset)))
    .filter((args) => args !== undefined);
}

export async function checkGame(game: Game, statement: Statement, options: CheckOptions = {}): Promise<CheckResult> {
  const { claim, strategy } = statement ?? {};
  if (typeof claim === typeof strategy || typeof (claim ?? strategy) !== 'string')
    throw badUsage('Give either a claim or a strategy, as text.');
  checkNames(game);
  const budget = budgetFor(options);
  const solver = new Solver(game, options);
  const trials = new Trials(solver);
  const refuter = new Refuter(solver, statement, budget);
  const result = (status: CheckResult['status'], more: Partial<CheckResult>): CheckResult => ({
    status,
    tried: trials.tried,
    counterexample: null,
    proof: null,
    obstacle: null,
    ...more,
    cutShort: budget.cutShort,
  });
  const firstFailure = (cases: Iterable<Case>): Args | undefined => {
    for (const one of cases) if (refuter.fault(...one)) return one[0];
    return undefined;
  };
  function* solved(inputs: Iterable<Args>, allowed: Budget, each = Infinity): Generator<Case> {
    for (const args of inputs) {
      if (allowed.isSpent) return;
      const found = trials.suspect(args, allowed.part(each));
      if (found) yield found;
    }
  }
  const confirmed = (suspects: readonly Args[]): Args | undefined =>
    firstFailure(solved(suspects.slice(0, MOST.suspects), budget.share(CHECK_SHARES.suspects)));
  const refuted = (args: Args): CheckResult => result('refuted', { counterexample: refuter.counterexample(args) });
  // A failure that was not found in order may not be the first, so the walk through the small inputs goes on.
  const refutedBeyond = async (args: Args): Promise<CheckResult> => {
    const allowed = budget.share(CHECK_SHARES.shrink);
    const shrunk = await shrink(trials.domain, { args }, (inputs) => {
      const failing = firstFailure(solved(inputs, allowed, MOST.stepsToShrinkOne));
      return failing && { args: failing };
    });
    return refuted(firstFailure(trials.smallest(budget.share(CHECK_SHARES.later))) ?? shrunk.args);
  };
  const inOrder = (share: number, most?: number): CheckResult | undefined => {
    const failure = firstFailure(trials.smallest(budget.share(share), most));
    if (failure) return refuted(failure);
    return trials.exhausted && refuter.undecided === 0
      ? result('proved', { proof: byExhaustion(trials.tried.text, game.rules) })
      : undefined;
  };

  const early = inOrder(CHECK_SHARES.early, MOST.early);
  if (early) return early;
  // In order, strings and lists stay short.
  const hasItems = Object.values(game.rules.input).some(({ type }) => type !== 'int');
  const longer = hasItems && firstFailure(trials.larger(budget.share(CHECK_SHARES.early / 2), MOST.beforeProof));
  if (longer) return refutedBeyond(longer);
  const attempt = await withProver(solver, budget.share(CHECK_SHARES.proof), (prover) =>
    claim === undefined ? prover.proveStrategy(strategy) : prover.proveClaim(claimOf(claim)),
  );
  if (attempt.proof) {
    const { proof } = attempt;
    const next = isNarrow(proof) ? upTo(1, MOST.suspects).map((more) => asInput(game, Number(proof.upTo) + more)) : [];
    const beyond = confirmed(next.filter((args) => args !== undefined));
    return beyond ? refuted(beyond) : result('proved', { proof });
  }
  const suspect = confirmed(attempt.suspects) ?? confirmed(nearConstants(game, claim ?? strategy));
  if (suspect) return refutedBeyond(suspect);
  const later = inOrder(countInputs(trials.domain) < MOST.finite ? CHECK_SHARES.finite : CHECK_SHARES.later);
  if (later) return later;
  const random = firstFailure(trials.larger(budget.share(CHECK_SHARES.random), MOST.random));
  if (random) return refutedBeyond(random);

  let { obstacle } = attempt;
  const claims = claim === undefined ? undefined : compileClaim(claim, game.rules);
  const clash =
    claims && contradiction(game, (args) => agrees(claims(args), 'alice'), budget.share(CHECK_SHARES.playout));
  const shown = clash && confirmed(clash);
  if (shown) return refutedBeyond(shown);
  if (clash)
    obstacle += `. It also disagrees with its own next move at ${showInput(named(game.rules.input, clash[0]))}, so unless play can be drawn there it is false`;
  return result('tested', { obstacle });
}
