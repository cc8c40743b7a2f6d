import { xor } from '../common/lists.js';
import type { BuiltIn } from '../rules/game.js';
import type { Rules } from '../rules/types.js';
import { describeTake, heapPlay } from './shared/heaps.js';
import { xorWorking } from './shared/layouts.js';
import { byGrundy } from './shared/outcomes.js';
import code from './solutions/nim.js?raw';

const rules: Rules<number[]> = {
  name: 'Game of Nim',
  input: { piles: { type: 'list', of: { type: 'int', min: 0 }, minLength: 1 } },
  *moves(heaps) {
    for (let i = 0; i < heaps.length; i++) for (let x = 1; x <= heaps[i]; x++) yield heaps.with(i, heaps[i] - x);
  },
  parts: (heaps) => heaps.map((heap) => [heap]),
  describe: describeTake,
};

const nimSum = (heaps: number[]): number => heaps.reduce(xor, 0);

export const nim: BuiltIn<number[]> = {
  name: 'nim',
  title: 'Game of Nim',
  rules,
  problem: {
    number: 1908,
    functions: ['nimGame'],
    returns: 'boolean',
    limits: { piles: { type: 'list', of: { type: 'int', min: 1, max: 7 }, minLength: 1, maxLength: 7 } },
    examples: [
      { input: { piles: [3, 4, 5] }, answer: true },
      { input: { piles: [1, 1] }, answer: false },
      { input: { piles: [1, 2, 3] }, answer: false },
    ],
    hardCases: () => [[[1, 2, 3, 4, 5, 6, 7]], [[7, 7, 7, 7, 7, 6, 1]]],
  },
  solution: {
    evaluate: (heaps, player) => byGrundy(nimSum(heaps), player),
    *candidates(heaps, player) {
      const total = nimSum(heaps);
      if (total === 0) yield* rules.moves(heaps, player);
      for (const [i, heap] of heaps.entries()) if (xor(heap, total) < heap) yield heaps.with(i, xor(heap, total));
    },
    reason: ({ grundy }) => `The heaps have XOR ${grundy}, and only 0 loses.`,
    working: (heaps: number[]) => xorWorking(heaps, (i) => String(heaps[i])),
  },
  lesson: {
    rules: ['A move takes any positive number of stones from one heap.', 'A player who cannot move loses.'],
    proof: [
      'From an XOR of 0, as at the end, every move changes one heap and so the XOR.',
      'From an XOR of x ≠ 0, some heap h has the top bit of x. Lowering it to h XOR x restores 0. So the losses are exactly the positions with XOR 0.',
    ],
    time: 'O(n)',
    space: 'O(1)',
    mistakes: [
      { mistake: 'Going by the parity of the total', input: 'piles = [2]', why: 'It is even, but Alice takes both.' },
    ],
    code,
    related: ['nim-game', 'wythoff', 'kayles'],
    rule: { title: 'XOR ≠ 0', holds: (heaps) => nimSum(heaps) !== 0 },
  },
  play: heapPlay(false),
};
