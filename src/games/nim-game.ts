import { plural } from '../common/text.js';
import type { BuiltIn } from '../rules/game.js';
import type { Rules } from '../rules/types.js';
import { allMoves, heapsLayout } from './shared/layouts.js';
import { byTurns } from './shared/outcomes.js';
import code from './solutions/nim-game.js?raw';

const rules: Rules<number> = {
  name: 'Nim Game',
  input: { n: { type: 'int', min: 1 } },
  *moves(n) {
    for (let x = 1; x <= 3; x++) if (x <= n) yield n - x;
  },
  describe: (from, to) => `take ${from - to}`,
};

export const nimGame: BuiltIn<number> = {
  name: 'nim-game',
  title: 'Nim Game',
  rules,
  problem: {
    number: 292,
    functions: ['canWinNim'],
    returns: 'boolean',
    limits: { n: { type: 'int', min: 1, max: 2 ** 31 - 1 } },
    examples: [
      { input: { n: 4 }, answer: false },
      { input: { n: 1 }, answer: true },
      { input: { n: 2 }, answer: true },
    ],
    hardCases: () => [[2 ** 31 - 4], [2 ** 24 + 1]],
  },
  solution: {
    timed: true,
    evaluate: (n, player) => byTurns(2 * Math.floor(n / 4) + Math.sign(n % 4), player, n % 4),
    reason: (_, n) =>
      n % 4
        ? 'Alice leaves a multiple of 4, and can do so on every turn.'
        : 'n is a multiple of 4, and Bob restores that after every move.',
    working: (n) => [`${n} = 4 × ${Math.floor(n / 4)} + ${n % 4}`],
  },
  lesson: {
    rules: ['A move takes 1, 2 or 3 stones from a heap of n.', 'A player who cannot move loses.'],
    proof: [
      '0 is a loss. From a multiple of 4, no move leaves another one.',
      'From any other n, taking n mod 4 does. So the multiples of 4 are exactly the losses.',
    ],
    time: 'O(1)',
    space: 'O(1)',
    mistakes: [{ mistake: 'Building a table', input: 'n = 2147483647', why: 'It needs two billion entries.' }],
    code,
    related: ['subtraction', 'nim', 'divisor'],
    rule: { title: 'n mod 4 ≠ 0', holds: (n) => n % 4 !== 0 },
  },
  play: { show: (n) => plural(n, 'stone'), ...heapsLayout((n) => [n], allMoves(rules)) },
};
