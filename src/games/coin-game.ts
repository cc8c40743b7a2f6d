import { plural } from '../common/text.js';
import type { BuiltIn } from '../rules/game.js';
import type { Rules } from '../rules/types.js';
import { allMoves, heapsLayout } from './shared/layouts.js';
import { byTurns } from './shared/outcomes.js';
import code from './solutions/coin-game.js?raw';

const rules: Rules<number[]> = {
  name: 'Find the Winning Player in Coin Game',
  input: { x: { type: 'int', min: 1 }, y: { type: 'int', min: 1 } },
  *moves([x, y]) {
    if (x >= 1 && y >= 4) yield [x - 1, y - 4];
  },
  describe: () => 'pay one 75 and four 10s',
};

const payments = (x: number, y: number): number => Math.min(x, Math.floor(y / 4));

export const coinGame: BuiltIn<number[]> = {
  name: 'coin-game',
  title: 'Find the Winning Player in Coin Game',
  rules,
  problem: {
    number: 3222,
    functions: ['losingPlayer', 'winningPlayer'],
    returns: 'string',
    limits: { x: { type: 'int', min: 1, max: 100 }, y: { type: 'int', min: 1, max: 100 } },
    examples: [
      { input: { x: 2, y: 7 }, answer: 'Alice' },
      { input: { x: 4, y: 11 }, answer: 'Bob' },
    ],
    answer: ({ winner }) => (winner === 'alice' ? 'Alice' : 'Bob'),
  },
  solution: {
    timed: true,
    evaluate: ([x, y], player) => byTurns(payments(x, y), player, payments(x, y) % 2),
    reason: (_, x, y) => `The coins last for ${plural(payments(x, y), 'turn')}, and Alice needs an odd number.`,
    working: (x, y) => [`min(${x}, ⌊${y} / 4⌋) = min(${x}, ${Math.floor(y / 4)}) = ${payments(x, y)}`],
  },
  lesson: {
    rules: [
      'There are x coins worth 75 and y worth 10. A move pays exactly 115.',
      "A player who cannot move loses. The answer is the winner's name.",
    ],
    proof: ['Only one 75 and four 10s make 115, so play lasts min(x, ⌊y / 4⌋) turns. Alice wins when that is odd.'],
    time: 'O(1)',
    space: 'O(1)',
    mistakes: [
      {
        mistake: 'Returning the loser, as the name losingPlayer suggests',
        input: 'x = 1, y = 1',
        why: 'Alice cannot pay, and the answer is "Bob".',
      },
    ],
    code,
    related: ['stone-removal', 'colored-pieces'],
  },
  play: {
    show: ([x, y]) => `${x} × 75, ${y} × 10`,
    ...heapsLayout<number[]>((coins) => coins, allMoves(rules), { titles: ['worth 75', 'worth 10'] }),
  },
};
