import { Budget, STEPS_PER_SECOND } from '../engine/budget.js';
import type { Game, Move } from '../rules/game.js';
import { copy, samePosition } from '../rules/position.js';
import { describeMove, distinctMoves, movesOf } from '../rules/referee.js';
import type { Outcome, Player, Position } from '../rules/types.js';
import type { Solver } from './solver.js';

export interface RatedMove<P = Position> extends Move<P> {
  /** Where the move leads with perfect play, this turn included. Absent when that is out of reach. */
  readonly outcome?: Outcome;
}

export const MOST_MOVES = 200;
const STEPS_TO_RATE = 3 * STEPS_PER_SECOND;

/** The position as the rules themselves write it, if the move is legal. */
export function legalMove({ rules, play }: Game, from: Position, to: Position, player: Player): Position | undefined {
  if (play?.allows) return play.allows(from, to, player) ? copy(to) : undefined;
  for (const next of movesOf(rules, from, player)) if (samePosition(next, to)) return next;
  return undefined;
}

/** The first different moves from a position, and whether those are all. */
export function listMoves(
  solver: Solver,
  position: Position,
  player: Player,
): { moves: Move<Position>[]; all: boolean } {
  const { rules, play } = solver.game;
  const [any] = solver.candidates(position, player);
  if (any === undefined) return { moves: [], all: true };
  const { moves, all } = play?.list?.(position) ?? distinctMoves(movesOf(rules, position, player), MOST_MOVES);
  return {
    moves: moves.slice(0, MOST_MOVES).map((to) => ({ to, text: describeMove(rules, position, to, player) })),
    all: all && moves.length <= MOST_MOVES,
  };
}

/** The moves with what each leads to, for as many as can be worked out in a few seconds. */
export function rated(
  solver: Solver,
  position: Position,
  player: Player,
  moves: readonly Move<Position>[],
  timed: boolean,
): RatedMove[] {
  const outcomes: Outcome[] = [];
  solver.meter.within(Budget.of(STEPS_TO_RATE), () => {
    for (const { to } of moves) outcomes.push(solver.after(position, to, player, timed));
  });
  return moves.map((move, i) => ({ ...move, outcome: outcomes[i] }));
}
