// The library. It imports nothing from Node and has no side effects.
import type { CheckOptions, CheckResult } from './check/check.js';
import type { Statement } from './check/statement.js';
import type { DiscoverResult } from './discover/discover.js';
import { checkInput } from './domain/validate.js';
import { gameOf, registry } from './games/registry.js';
import { domainOf } from './rules/game.js';
import { languageNamed } from './rules/languages.js';
import type { Input, Rules } from './rules/types.js';
import { type ExplainOptions, type Explanation, exampleOf, explainCase } from './solve/explain.js';
import { type Ranges, type TableRow, tableInputs, tableRow } from './solve/outcome-table.js';
import { type PlayOptions, type PlaySession, Session } from './solve/session.js';
import { resultFor, type SolveResult, solveCase } from './solve/solve.js';
import { type SolveOptions, Solver } from './solve/solver.js';

export { divisorGame } from './games/divisor.js';
export { doesAliceWin } from './games/vowels.js';
export { type ErrorCode, WhowinsError } from './rules/errors.js';
export type { Input, InputType, Player, Position, Rules, Winner } from './rules/types.js';
export type {
  CheckOptions,
  CheckResult,
  DiscoverResult,
  ExplainOptions,
  Explanation,
  PlayOptions,
  PlaySession,
  Ranges,
  SolveOptions,
  SolveResult,
  Statement,
  TableRow,
};

/** The rules of the built-in games, by name. */
export const games = Object.fromEntries(
  Object.entries(registry).map(([name, { rules }]) => [name, Object.freeze(rules)]),
) as { readonly [name in keyof typeof registry]: Rules };

let lastSolver: WeakRef<Solver> | undefined;

/** Plain calls on a built-in game share a solver until it is collected, so that a loop builds its table once. */
function solverFor(rules: Rules, options: SolveOptions): Solver {
  const game = gameOf(rules);
  if (!game.solution || Object.keys(options).length > 0) return new Solver(game, options);
  const last = lastSolver?.deref();
  const solver = last?.game === game ? last : new Solver(game);
  lastSolver = new WeakRef(solver);
  return solver;
}

/** Who wins, and with which move. */
export function solve(rules: Rules, input: Input, options: SolveOptions = {}): SolveResult {
  const solver = solverFor(rules, options);
  return resultFor(solver, solveCase(solver, checkInput(domainOf(solver.game), input)));
}

/** The rules, the reasoning on this input, the line of perfect play, and the proof. With no input, an example. */
export function explain(rules: Rules, input?: Input, options: ExplainOptions = {}): Explanation {
  const game = gameOf(rules);
  const args = input === undefined ? exampleOf(game) : checkInput(domainOf(game), input);
  return explainCase(new Solver(game, options), args, options.language && languageNamed(options.language)).explanation;
}

/** The first positions, or those in the given ranges, such as `{ n: { from: 1, to: 20 } }`. */
export function table(rules: Rules, ranges: Ranges = {}, options: SolveOptions = {}): TableRow[] {
  const solver = new Solver(gameOf(rules), options);
  return Array.from(tableInputs(solver.game, ranges), (args) => tableRow(solver, args));
}

/** Refutes, tests or proves a claim about who wins, or a strategy for Alice. Both are JavaScript over the input names. */
export async function check(rules: Rules, statement: Statement, options: CheckOptions = {}): Promise<CheckResult> {
  return (await import('./check/check.js')).checkGame(gameOf(rules), statement, options);
}

/** Finds a formula for the winner from the rules alone, and tries to prove it. */
export async function discover(rules: Rules, options: CheckOptions = {}): Promise<DiscoverResult> {
  const { discoverGame } = await import('./discover/discover.js');
  return (await discoverGame(gameOf(rules), options)).result;
}

/** Starts a game against perfect play. You are Alice unless `as` says otherwise. */
export function play(rules: Rules, input: Input, options: PlayOptions = {}): PlaySession {
  const game = gameOf(rules);
  return new Session(new Solver(game, options), checkInput(domainOf(game), input), options.as ?? 'alice');
}
