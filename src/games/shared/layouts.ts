// The boards that games share.
import { xor } from '../../common/lists.js';
import { grouped } from '../../common/text.js';
import type { Cell, Group, Layout, Stretch } from '../../rules/board.js';
import type { Player, Rules } from '../../rules/types.js';

export const numbered = (label: number | string, index: number): Cell => ({
  label: String(label),
  below: grouped(index + 1),
});

export const rowOf = (values: ArrayLike<number | string>, title?: string): Group => ({
  title,
  size: values.length,
  cell: (index) => numbered(values[index], index),
});

/** Heaps of stones. Picking a stone takes it and those above it, by each of the `moves` that does just that. */
export function heapsLayout<P>(
  sizesOf: (position: P) => readonly number[],
  moves: (position: P, heap: number, count: number, player: Player) => Iterable<P>,
  { titles, caption }: { titles?: readonly string[]; caption?(position: P): string } = {},
): Layout<P> {
  return {
    board(position) {
      const sizes = sizesOf(position);
      const titleOf = (i: number): string | undefined =>
        titles?.[i] ?? (sizes.length > 1 ? `heap ${i + 1}` : undefined);
      return {
        kind: 'heaps',
        groups: sizes.map((size, i) => ({ size, title: titleOf(i) })),
        caption: caption?.(position),
      };
    },
    touches(from, to) {
      const left = sizesOf(to);
      return sizesOf(from).flatMap((size, i): Stretch[] => (left[i] < size ? [[i, 0, size - left[i]]] : []));
    },
    movesAt(position, [heap, index], player) {
      const left = sizesOf(position)[heap] - index - 1;
      return [...moves(position, heap, index + 1, player)]
        .filter((to) => sizesOf(to)[heap] === left)
        .map((to) => ({ to }));
    },
  };
}

/** For `heapsLayout`, where a position has few moves. */
export const allMoves =
  <P>(rules: Rules<P>) =>
  (position: P, _heap: number, _count: number, player: Player): Iterable<P> =>
    rules.moves(position, player);

/** A row from whose left a move takes everything up to the tile that is picked. `kept` tiles stay in its place. */
export function prefixLayout<P>(
  rowIn: (position: P) => readonly number[],
  take: (position: P, count: number) => P | undefined,
  kept = 0,
): Layout<P> {
  return {
    board: (position) => ({ kind: 'rows', groups: [rowOf(rowIn(position))] }),
    touches: (from, to) => [[0, 0, rowIn(from).length - rowIn(to).length + kept]],
    movesAt(position, [, index]) {
      const to = take(position, index + 1);
      return to === undefined ? [] : [{ to }];
    },
  };
}

/** So many lines of an xor are shown. */
const MOST_LINES = 12;

/** The xor of some values, worked in binary. Each has a label, such as "row of 5: value 4". */
export function xorWorking(values: readonly number[], labelOf: (index: number) => string): string[] {
  const total = values.reduce(xor, 0);
  const more =
    values.length > MOST_LINES
      ? [[`${grouped(values.length - MOST_LINES)} more`, values.slice(MOST_LINES).reduce(xor)] as const]
      : [];
  const lines = [
    ...values.slice(0, MOST_LINES).map((value, i) => [labelOf(i), value] as const),
    ...more,
    [`xor is ${total}`, total] as const,
  ];
  const [left, right] = [
    Math.max(...lines.map(([label]) => label.length)),
    Math.max(...lines.map(([, value]) => value.toString(2).length)),
  ];
  const texts = lines.map(([label, value]) => `${label.padStart(left)}  ${value.toString(2).padStart(right, '0')}`);
  return texts.toSpliced(-1, 0, `${' '.repeat(left + 2)}${'-'.repeat(right)}`);
}
