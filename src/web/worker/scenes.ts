// Positions as things to draw.

import { grouped, show } from '../../common/text.js';
import { divisor } from '../../games/divisor.js';
import { deletedSpan, type Span } from '../../games/shared/letters.js';
import { vowels } from '../../games/vowels.js';
import type { Board } from '../../rules/game.js';
import type { Player, Position } from '../../rules/types.js';
import { showPosition } from '../../solve/line.js';
import { listMoves } from '../../solve/moves.js';
import type { Solver } from '../../solve/solver.js';

export interface StripCell {
  readonly label: string;
  /** Whether the player to move wins from here. */
  readonly wins: boolean;
  /** Whether numbers are left out just before this one. */
  readonly afterGap: boolean;
  /** The divisor whose subtraction leads here, if there is one. */
  readonly divisor?: string;
  readonly chosen: boolean;
}

export type Scene = { readonly label: string } & (
  | Board
  | { readonly kind: 'vowels'; readonly text: string; readonly deleted?: Span }
  | {
      readonly kind: 'divisor';
      readonly n: string;
      readonly divisors: readonly string[];
      readonly all: boolean;
      readonly strip: readonly StripCell[];
    }
);

const MOST_ITEMS = 60;
const STRIP = 16;

function divisorScene(solver: Solver, position: Position, next?: Position): Omit<Scene & { kind: 'divisor' }, 'label'> {
  const big = (value: Position): bigint => BigInt(value as number);
  const n = big(position);
  const { moves, all } = listMoves(solver, position, 'alice');
  const targets = moves.map(({ to }) => big(to));
  const drawn = new Set([...targets.slice(0, 6), ...targets.slice(-3), ...(next === undefined ? [] : [big(next)])]);
  const near = Array.from({ length: n <= STRIP ? Number(n) : 5 }, (_, i) => n - BigInt(i));
  const numbers = [...new Set([...near, ...drawn])].sort((a, b) => (a < b ? -1 : 1));
  const strip = numbers.map((value, i) => ({
    label: n < 1e7 ? String(value) : value === n ? 'n' : `n−${n - value < 1e5 ? n - value : `n/${n / (n - value)}`}`,
    wins: solver.answer([value]) === true,
    afterGap: value - (numbers[i - 1] ?? 0n) > 1n,
    divisor: targets.includes(value) || drawn.has(value) ? String(n - value) : undefined,
    chosen: next !== undefined && value === big(next),
  }));
  return { kind: 'divisor', n: show(n), divisors: targets.map((to) => String(n - to)), all, strip };
}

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
export function sceneOf(solver: Solver, position: Position, next?: Position): Scene {
  const { game } = solver;
  const label = showPosition(game, position);
  if (game === divisor) return { label, ...divisorScene(solver, position, next) };
  if (game !== vowels) return { label, ...trimmed(game.play?.board?.(position) ?? byShape(position)) };
  const text = position as string;
  return { label, kind: 'vowels', text, deleted: typeof next === 'string' ? deletedSpan(text, next) : undefined };
}

export interface TurnText {
  readonly player: Player;
  readonly text: string;
}
