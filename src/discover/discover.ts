import { budgetFor, type CheckOptions } from '../check/check.js';
import { checkNames } from '../check/statement.js';
import { Trials, type Tried } from '../check/trials.js';
import { functionSource, linesOf, toJavaScript } from '../expr/javascript.js';
import { choice } from '../expr/logic.js';
import type { Expr } from '../expr/tree.js';
import { textOf } from '../expr/tree.js';
import type { ContestOptions } from '../load/contest.js';
import { type Proof, withProver } from '../prove/prover.js';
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
  /** Whether the clock stopped some of the work. Only then can another run give another result. */
  readonly cutShort: boolean;
}

export interface DiscoverOptions extends CheckOptions, ContestOptions {}

export interface Discovery {
  readonly result: DiscoverResult;
  /** The formula for people: the words that lead up to it, and its lines. */
  readonly statement?: {
    readonly lead: string;
    readonly lines: readonly string[];
    readonly formula: Expr;
    /** Whether there are draws that it does not tell from Bob's wins. */
    readonly hidesDraws: boolean;
  };
}

/** Shares of the budget. What the search leaves is kept for the trial of a formula whose proof takes all the rest. */
const SHARES = { grundy: 0.03, search: 0.85, draws: 0.15 };

export async function discoverGame(game: Game, options: DiscoverOptions = {}, onlyProved = false): Promise<Discovery> {
  checkNames(game);
  const budget = budgetFor(options);
  const search = budget.share(SHARES.search);
  const names = Object.keys(game.rules.input);
  const solver = new Solver(game, { ...options, search: true });
  const trials = new Trials(solver);
  return withProver(solver, search, async (prover) => {
    const grundy = grundyPattern(solver, budget.share(SHARES.grundy));
    const synthesis = new Synthesis(trials, prover, budget);
    const finding =
      onlyProved && prover.obstacle ? undefined : await synthesis.run(search.part(budget.left * SHARES.search));
    const wins = finding?.guess.formula;
    const draws = wins && synthesis.draws(budget.share(SHARES.draws))?.formula;
    const formula = draws ? choice(wins, textOf('alice'), choice(draws, textOf('draw'), textOf('bob'))) : wins;
    const result: DiscoverResult = {
      status: finding?.proof ? 'proved' : finding ? 'tested' : 'none',
      formula: formula ? toJavaScript(formula, names) : null,
      code: formula ? functionSource(formula, names) : null,
      tried: trials.tried,
      proof: finding?.proof ?? null,
      obstacle: finding?.obstacle ?? null,
      grundy,
      cutShort: budget.cutShort,
    };
    const lead = draws ? 'The winner is' : 'Alice wins exactly when';
    return {
      result,
      statement: formula && { lead, lines: linesOf(formula, names), formula, hidesDraws: !draws && synthesis.sawDraws },
    };
  });
}
