import { plural } from '../common/text.js';
import { firstInputs } from '../domain/enumerate.js';
import { checkInput } from '../domain/validate.js';
import { valuesOf } from '../domain/values.js';
import { badUsage } from '../rules/errors.js';
import { domainOf, type Game, limitsOf, type Mistake, type Step } from '../rules/game.js';
import { type Json, toJson } from '../rules/position.js';
import type { Args } from '../rules/types.js';
import { type Line, lineOfPlay, showPosition } from './line.js';
import { rateMoves } from './moves.js';
import { headline, reasonFor, resultFor, type Solved, type SolveResult, solveCase } from './solve.js';
import type { Solver } from './solver.js';

/** What holds for a game whatever the input. */
export interface Background {
  readonly title: string;
  readonly rules: readonly string[];
  /** Empty for a rules file, where the answer rests on search. */
  readonly proof: readonly string[];
  readonly complexity: { readonly time: string; readonly space: string };
  readonly limits: readonly string[];
  readonly mistakes: readonly Mistake[];
  readonly code: string | null;
}

export interface Explanation extends Background {
  readonly result: SolveResult;
  readonly reason: string;
  readonly walkthrough: readonly Step[];
  readonly line: Line<Json>;
}

/** The problem's first example, or for a rules file an input that is small but not trivial. */
export function exampleOf(game: Game): Args {
  if (game.problem) return checkInput(domainOf(game), game.problem.examples[0].input);
  const args = [...firstInputs(domainOf(game), 3 + 8 * Object.keys(game.rules.input).length ** 2)].at(-1);
  if (!args) throw badUsage('valid() refuses all the small inputs, so there is no example. Give an input.');
  return args;
}

function rulesInWords({ rules }: Game): string[] {
  const ending = rules.points
    ? 'Moves earn points. When no move is left, the higher total wins.'
    : `A player who cannot move ${rules.misere ? 'wins' : 'loses'}. Endless play is a draw.`;
  const early = rules.result ? ['result() may end the game before that.'] : [];
  return ['Alice moves first. The players take turns at the moves that moves() lists.', ending, ...early];
}

export function backgroundOf(game: Game): Background {
  const { lesson } = game;
  const { input, requires } = limitsOf(game);
  const limits = Object.entries(input).map(([name, type]) => `${name} is ${valuesOf(type).inWords()}.`);
  return {
    title: game.title,
    rules: lesson?.rules ?? rulesInWords(game),
    proof: lesson?.proof ?? [],
    complexity: {
      time: lesson?.time ?? 'proportional to the number of moves that the search examines',
      space: lesson?.space ?? 'proportional to the number of positions that it reaches',
    },
    limits: requires ? [...limits, `The input needs ${requires}.`] : limits,
    mistakes: lesson?.mistakes ?? [],
    code: lesson?.code ?? null,
  };
}

function walkThroughMoves(solver: Solver, solved: Solved): Step[] {
  const { position, outcome } = solved;
  const { moves, all } = rateMoves(solver, position, 'alice', outcome.turns !== undefined);
  const shown = moves.slice(0, 16);
  const width = Math.max(0, ...shown.map(({ text }) => text.length));
  const figure = shown.map(
    ({ text, outcome }) => `${text.padEnd(width)}  ${outcome ? headline(outcome) : 'not worked out'}`,
  );
  const count = `${all ? '' : 'at least '}${plural(moves.length, 'move', 'different moves')}`;
  const which =
    shown.length < moves.length ? `the first ${shown.length} lead` : moves.length === 1 ? 'it leads' : 'they lead';
  return [
    { text: `Play starts from ${showPosition(solver.game, position)}.` },
    ...(moves.length > 0
      ? [{ text: `Alice has ${count}. With perfect play afterwards, ${which} to this:`, figure }]
      : []),
    { text: `${headline(outcome)}. ${reasonFor(solver, solved)}` },
  ];
}

export const walkthroughOf = (solver: Solver, solved: Solved): Step[] =>
  solver.game.lesson?.walkthrough?.(...solved.args) ?? walkThroughMoves(solver, solved);

export function explainCase(solver: Solver, args: Args): { solved: Solved; line: Line; explanation: Explanation } {
  const solved = solveCase(solver, args, true);
  const line = lineOfPlay(solver, solved.position, 'alice', solved.outcome);
  const explanation = {
    ...backgroundOf(solver.game),
    result: resultFor(solver, solved),
    reason: reasonFor(solver, solved),
    walkthrough: walkthroughOf(solver, solved),
    line: lineJson(line),
  };
  return { solved, line, explanation };
}

export const lineJson = ({ turns, end }: Line): Line<Json> => ({
  turns: turns.map((turn) => ({ ...turn, to: toJson(turn.to) })),
  end,
});
