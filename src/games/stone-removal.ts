import { plural } from '../common/text.js';
import type { BuiltIn } from '../rules/game.js';
import type { Rules } from '../rules/types.js';
import { allMoves, heapsLayout } from './shared/layouts.js';
import { byTurns } from './shared/outcomes.js';
import code from './solutions/stone-removal.js?raw';

const rules: Rules<number[]> = {
  name: 'Stone Removal Game',
  input: { n: { type: 'int', min: 1 } },
  start: (n) => [n, 10],
  *moves([n, take]) {
    if (take >= 1 && n >= take) yield [n - take, take - 1];
  },
  describe: ([, take]) => `take ${take}`,
};

export const stoneRemoval: BuiltIn<number[]> = {
  name: 'stone-removal',
  title: 'Stone Removal Game',
  rules,
  problem: {
    number: 3360,
    functions: ['canAliceWin'],
    returns: 'boolean',
    limits: { n: { type: 'int', min: 1, max: 50 } },
    examples: [
      { input: { n: 12 }, answer: true },
      { input: { n: 1 }, answer: false },
    ],
  },
  solution: {
    timed: true,
    evaluate([n, take], player) {
      let turns = 0;
      for (; take > 0 && n >= take; turns++) n -= take--;
      return byTurns(turns, player, turns % 2);
    },
    reason: ({ turns = 0 }) => `The stones last for ${plural(turns, 'turn')}, and Alice needs an odd number.`,
  },
  lesson: {
    rules: [
      'Alice takes 10 stones from a heap of n. Each later move takes one fewer, down to 1.',
      'A player who cannot move loses.',
    ],
    proof: ['Nobody has a choice, so play the game out. Alice wins when it lasts an odd number of turns.'],
    time: 'O(1): at most 10 steps',
    space: 'O(1)',
    mistakes: [
      { mistake: 'Requiring a stone to be left over', input: 'n = 10', why: 'Alice may take all 10, and wins.' },
    ],
    code,
    related: ['coin-game', 'nim-game'],
  },
  play: {
    show: ([n, take]) => `${plural(n, 'stone')}, next take ${take}`,
    ...heapsLayout<number[]>(([n]) => [n], allMoves(rules), { caption: ([, take]) => `next take ${take}` }),
  },
};
