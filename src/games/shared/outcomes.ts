import { grouped } from '../../common/text.js';
import { LimitError } from '../../engine/meter.js';
import { type Outcome, opponent, type Player } from '../../rules/types.js';

/** The outcome of a game in which the last move wins. */
export const byTurns = (turns: number, player: Player, grundy?: number): Outcome => ({
  winner: turns % 2 === 1 ? player : opponent(player),
  turns,
  grundy,
});

export const byGrundy = (grundy: number, player: Player): Outcome => ({
  winner: grundy > 0 ? player : opponent(player),
  grundy,
});

/**
 * The turns from a position, given the best so far (0 before the first move) and those after one more of its moves.
 * The last move wins, so odd turns are a win: the winner wants them few, the loser many.
 */
export function bestOf(best: number, after: number): number {
  if (after % 2 === 0) return best % 2 === 1 ? Math.min(best, after + 1) : after + 1;
  return best % 2 === 1 ? best : Math.max(best, after + 1);
}

/** A solution runs under no time limit, so it refuses what it cannot do in a moment. */
export function checkSize(what: string, size: number, most: number): void {
  if (size > most) throw new LimitError(`This game is solved only where ${what} is at most ${grouped(most)}.`);
}
