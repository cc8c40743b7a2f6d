// Moves that take from heaps.
import { firstDifference } from '../../common/lists.js';
import { illegalMove } from '../../rules/errors.js';
import type { Play } from '../../rules/game.js';
import { heapsLayout } from './layouts.js';

export function describeTake(from: number[], to: number[]): string {
  const i = firstDifference(from, to);
  return `take ${from[i] - to[i]} from ${i === 0 && from[1] !== to[1] ? 'both' : `heap ${i + 1}`}`;
}

/** Typed moves, since large heaps have too many to list. `both` allows taking equally from two heaps. */
export function heapPlay(both: boolean): Play<number[]> {
  const help = `Type the amount and the heap, such as "3 from 2"${both ? ' or "3 from both"' : ''}.`;
  const takes = (heaps: number[], i: number, count: number): number[][] =>
    [heaps.with(i, heaps[i] - count), ...(both ? [heaps.map((heap) => heap - count)] : [])].filter((to) =>
      to.every((heap) => heap >= 0),
    );
  return {
    ...heapsLayout<number[]>((heaps) => heaps, takes),
    allows(from, to) {
      if (!Array.isArray(to) || to.length !== from.length) return false;
      if (!from.every((heap, i) => Number.isInteger(to[i]) && to[i] >= 0 && to[i] <= heap)) return false;
      const taken = from.map((heap, i) => heap - to[i]).filter(Boolean);
      return taken.length === 1 || (both && taken.length === 2 && taken[0] === taken[1]);
    },
    typed: {
      help,
      read(text, from) {
        const [, amount, heap] =
          /^(?:take )?(\d+) +(?:from )?(?:heap )?(\d+|both)$/.exec(text.trim().toLowerCase()) ?? [];
        if (!heap || (heap === 'both' && !both)) throw illegalMove(help);
        if (Number(amount) < 1) throw illegalMove('You must take at least 1.');
        if (Number(heap) < 1 || Number(heap) > from.length) throw illegalMove(`There is no heap ${heap}.`);
        const to = from.map((size, i) => (heap === 'both' || Number(heap) === i + 1 ? size - Number(amount) : size));
        const short = to.findIndex((size) => size < 0);
        if (short >= 0) throw illegalMove(`Heap ${short + 1} has only ${from[short]}.`);
        return { to, text: describeTake(from, to) };
      },
    },
  };
}
