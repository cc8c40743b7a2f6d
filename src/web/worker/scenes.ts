// Positions as things to draw.
import { grouped, show } from '../../common/text.js';
import type { Board } from '../../rules/board.js';
import type { Player, Position } from '../../rules/types.js';
import { showPosition } from '../../solve/line.js';
import type { Solver } from '../../solve/solver.js';

export type Scene = { readonly label: string } & Board;

const MOST_ITEMS = 60;

function byShape(position: Position): Board {
  if (typeof position === 'string') return { kind: 'letters', text: position };
  const items = Array.isArray(position) ? position : [position];
  if (items.every((item) => Number.isInteger(item) && item >= 0)) return { kind: 'heaps', heaps: items };
  if (items.every((item) => typeof item === 'number')) return { kind: 'row', values: items };
  return { kind: 'text', text: show(position, 120) };
}

/** Long rows are cut in the middle, since play happens at their ends. */
function trimmed(board: Board): Board {
  const items =
    board.kind === 'row'
      ? board.values
      : board.kind === 'heaps'
        ? board.heaps
        : board.kind === 'letters'
          ? board.text
          : [];
  if (items.length <= MOST_ITEMS) return board;
  const values = [
    ...items.slice(0, MOST_ITEMS / 3),
    `… ${grouped(items.length - (2 * MOST_ITEMS) / 3)} more …`,
    ...items.slice(-MOST_ITEMS / 3),
  ];
  return { kind: 'row', values, caption: board.caption };
}

/** A position, with the move to `next` marked where the board can show one. */
export const sceneOf = ({ game }: Solver, position: Position, next?: Position): Scene => ({
  label: showPosition(game, position),
  ...trimmed(game.play?.board?.(position, next) ?? byShape(position)),
});

export interface TurnText {
  readonly player: Player;
  readonly text: string;
}
