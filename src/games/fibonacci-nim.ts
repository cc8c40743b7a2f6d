import { grouped, plural } from '../common/text.js';
import { illegalMove } from '../rules/errors.js';
import type { BuiltIn } from '../rules/game.js';
import { samePosition } from '../rules/position.js';
import type { Rules } from '../rules/types.js';
import { heapsLayout } from './shared/layouts.js';
import { byGrundy } from './shared/outcomes.js';
import code from './solutions/fibonacci-nim.js?raw';

const rules: Rules<number[]> = {
  name: 'Fibonacci Nim',
  input: { n: { type: 'int', min: 1 } },
  start: (n) => [n, n - 1],
  *moves([n, most]) {
    for (let x = 1; x <= most; x++) if (x <= n) yield [n - x, 2 * x];
  },
  describe: ([from], [to]) => `take ${from - to}`,
};

/** n as a sum of Fibonacci numbers of which no two are neighbours, largest first. */
function zeckendorf(n: number): number[] {
  const terms: number[] = [];
  let [a, b] = [1, 2];
  while (b <= n - a) [a, b] = [b, a + b];
  for (; n > 0; [a, b] = [b - a, a]) {
    if (b > n) continue;
    terms.push(b);
    n -= b;
  }
  return terms;
}

const smallestTerm = (n: number): number => zeckendorf(n).at(-1) ?? Infinity;
const mayTake = ([n, most]: number[], x: number): boolean => Number.isInteger(x) && x >= 1 && x <= Math.min(n, most);

export const fibonacciNim: BuiltIn<number[]> = {
  name: 'fibonacci-nim',
  title: 'Fibonacci Nim',
  rules,
  problem: {
    functions: ['fibonacciNim'],
    returns: 'boolean',
    limits: { n: { type: 'int', min: 1, max: 1e9 } },
    examples: [
      { input: { n: 12 }, answer: true },
      { input: { n: 13 }, answer: false },
      { input: { n: 1 }, answer: false },
    ],
    // Twice a Fibonacci number passes for one when 5n² ± 4 is tested for a square in floating point.
    hardCases: () =>
      zeckendorf(701_408_732)
        .concat(701_408_733)
        .flatMap((n) => [[n], [n + 1], [2 * n]])
        .filter(([n]) => n <= 1e9),
  },
  solution: {
    evaluate: ([n, most], player) => (smallestTerm(n) <= most ? { winner: player } : byGrundy(0, player)),
    *candidates([n, most], player) {
      const x = smallestTerm(n);
      if (x <= most) yield [n - x, 2 * x];
      if (n > 0) yield* rules.moves([n, Math.min(n, most)], player);
    },
    reason: (_, n) =>
      smallestTerm(n) === n
        ? `${n} is a Fibonacci number.`
        : `In Fibonacci numbers n is ${zeckendorf(n).join(' + ')}, and Alice takes the smallest term.`,
  },
  lesson: {
    rules: [
      'Alice takes stones from a heap of n, but not all. Each later move takes from 1 to twice as many as the move before.',
      'A player who cannot move loses.',
    ],
    proof: [
      'Write the heap as a sum of Fibonacci numbers, no two of them neighbours. The mover wins exactly when the smallest term may be taken.',
      'The next term is more than twice as large, so after that move the opponent cannot do the same. Taking a smaller x always leaves a smallest term of at most 2x.',
      'At the start, the smallest term is out of reach only when it is all of n.',
    ],
    time: 'O(log n)',
    space: 'O(1)',
    mistakes: [
      {
        mistake: 'Taking as many as is safe for one turn',
        input: 'n = 9',
        why: 'Taking 2 leaves 7 = 5 + 2, and Bob wins. Taking 1 leaves 8.',
      },
    ],
    code,
    related: ['wythoff', 'stone-game-2'],
    rule: { title: 'not Fibonacci', holds: (n) => smallestTerm(n) < n },
  },
  play: {
    show: ([n, most]) => `${plural(n, 'stone')}, take up to ${grouped(Math.min(n, most))}`,
    ...heapsLayout<number[]>(
      ([n]) => [n],
      (from, _, x) => (mayTake(from, x) ? [[from[0] - x, 2 * x]] : []),
      { caption: (from) => `take up to ${grouped(Math.min(...from))}` },
    ),
    allows: (from, to) =>
      Array.isArray(to) && mayTake(from, to[1] / 2) && samePosition(to, [from[0] - to[1] / 2, Number(to[1])]),
    typed: {
      help: 'Type how many to take.',
      read(text, from) {
        const x = Number(text.replace(/take/i, ''));
        if (!mayTake(from, x)) throw illegalMove(`Take from 1 to ${Math.min(...from)}.`);
        return { to: [from[0] - x, 2 * x], text: `take ${x}` };
      },
    },
  },
};
