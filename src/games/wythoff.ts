import { filled } from '../common/lists.js';
import type { BuiltIn } from '../rules/game.js';
import type { Rules } from '../rules/types.js';
import { describeTake, heapPlay } from './shared/heaps.js';
import { byGrundy } from './shared/outcomes.js';
import code from './solutions/wythoff.js?raw';

const rules: Rules<number[]> = {
  name: "Wythoff's Game",
  input: { a: { type: 'int', min: 0 }, b: { type: 'int', min: 0 } },
  *moves([a, b]) {
    for (let x = 1; x <= a; x++) yield [a - x, b];
    for (let x = 1; x <= b; x++) yield [a, b - x];
    for (let x = 1; x <= a; x++) if (x <= b) yield [a - x, b - x];
  },
  describe: describeTake,
};

/** ⌊k / φ⌋ exactly: the largest x with x² + xk ≤ k². Adding k gives ⌊kφ⌋. */
function overPhi(k: number): number {
  const big = BigInt(k);
  let x = BigInt(Math.floor(k * 0.6180339887498949) + 3);
  while (x * (x + big) > big * big) x--;
  return Number(x);
}

function isLost([a, b]: number[]): boolean {
  const k = Math.abs(a - b);
  return Math.min(a, b) - k === overPhi(k);
}

/** The one heap that makes a losing pair with n is one of these. */
const partners = (n: number): number[] => [overPhi(n), n + overPhi(n) + 1];

export const wythoff: BuiltIn<number[]> = {
  name: 'wythoff',
  title: "Wythoff's Game",
  rules,
  problem: {
    functions: ['wythoff'],
    returns: 'boolean',
    limits: { a: { type: 'int', min: 0, max: 1e9 }, b: { type: 'int', min: 0, max: 1e9 } },
    examples: [
      { input: { a: 4, b: 6 }, answer: true },
      { input: { a: 3, b: 5 }, answer: false },
      { input: { a: 0, b: 0 }, answer: false },
    ],
    // Multiples of φ come closest to an integer at Fibonacci numbers.
    hardCases: (random) =>
      [102_334_155, 165_580_141, 267_914_296, ...filled(8, () => random(1, 3e8))].flatMap((k) =>
        filled(2, (off) => [k + overPhi(k) + off, 2 * k + overPhi(k) + off]),
      ),
    sample(random, length) {
      const k = random(0, Math.min(3e8, length ** 4));
      const low = k + overPhi(k) + random(0, 1);
      return random(0, 1) ? [low, low + k] : [low + k, low];
    },
  },
  solution: {
    evaluate: (heaps, player) => (isLost(heaps) ? byGrundy(0, player) : { winner: player }),
    candidates([a, b], player) {
      if (isLost([a, b])) return rules.moves([a, b], player);
      const k = Math.abs(a - b);
      const x = Math.min(a, b) - k - overPhi(k);
      const options = [...partners(b).map((n) => [n, b]), ...partners(a).map((n) => [a, n]), [a - x, b - x]];
      return options.filter((to) => to[0] <= a && to[1] <= b && isLost(to));
    },
    reason: (_, a, b) =>
      `The heaps differ by k = ${Math.abs(a - b)}, and the smaller is ${isLost([a, b]) ? '' : 'not '}⌊kφ⌋, the only size that loses.`,
    working(a, b) {
      const k = Math.abs(a - b);
      return [
        `k = |${a} - ${b}| = ${k}`,
        `⌊kφ⌋ = ⌊${k} × 1.618…⌋ = ${BigInt(k) + BigInt(overPhi(k))}`,
        `the smaller heap is ${Math.min(a, b)}`,
      ];
    },
  },
  lesson: {
    rules: [
      'A move takes any positive number of stones from one of two heaps, or the same number from both.',
      'A player who cannot move loses.',
    ],
    proof: [
      "The losses are the pairs (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio. By Beatty's theorem each heap size is in exactly one pair, and so is each difference.",
      'A move keeps a heap or the difference, so it never joins two pairs.',
      "Take any other a ≤ b. If a's partner is below b, lower b to it. If not, a starts a pair with a larger difference, so lower both to the pair with difference b - a.",
    ],
    time: 'O(1)',
    space: 'O(1)',
    mistakes: [
      {
        mistake: 'Multiplying by φ in floating point',
        input: 'a = 165580140, b = 267914295',
        why: 'kφ is so near an integer that a double rounds up, and misses this loss.',
      },
    ],
    code,
    related: ['nim', 'fibonacci-nim'],
  },
  play: heapPlay(true),
};
