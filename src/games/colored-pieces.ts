import { firstDifference } from '../common/lists.js';
import { grouped, plural, show } from '../common/text.js';
import type { BuiltIn } from '../rules/game.js';
import { nameOf, opponent, type Player, type Rules } from '../rules/types.js';
import { numbered } from './shared/layouts.js';
import { byTurns } from './shared/outcomes.js';
import code from './solutions/colored-pieces.js?raw';

const runsOf = (player: Player): RegExp => (player === 'alice' ? /AAA+/g : /BBB+/g);

const rules: Rules<string> = {
  name: 'Remove Colored Pieces',
  input: { colors: { type: 'string', alphabet: 'AB', minLength: 1 } },
  *moves(s, player) {
    const own = player === 'alice' ? 'A' : 'B';
    // Deleting any letter of a run gives the same string, so its first stands for all.
    for (let i = 0; i + 2 < s.length; i++)
      if (s[i] === own && s[i - 1] !== own && s[i + 1] === own && s[i + 2] === own)
        yield s.slice(0, i) + s.slice(i + 1);
  },
  describe: (from, to) => `delete letter ${firstDifference(from, to)}`,
};

function supply(s: string, player: Player): number {
  const letter = (player === 'alice' ? 'A' : 'B').charCodeAt(0);
  let count = 0;
  for (let i = 0, run = 0; i < s.length; i++) {
    run = (run + 1) * Number(s.charCodeAt(i) === letter);
    count += Number(run > 2);
  }
  return count;
}

export const coloredPieces: BuiltIn<string> = {
  name: 'colored-pieces',
  title: 'Remove Colored Pieces',
  rules,
  problem: {
    number: 2038,
    functions: ['winnerOfGame'],
    returns: 'boolean',
    limits: { colors: { type: 'string', alphabet: 'AB', minLength: 1, maxLength: 1e5 } },
    examples: [
      { input: { colors: 'AAABABB' }, answer: true },
      { input: { colors: 'AA' }, answer: false },
      { input: { colors: 'ABBBBBBBAAA' }, answer: false },
    ],
    hardCases: () => [
      ['AAAABBB'],
      ['A'.repeat(5e4) + 'B'.repeat(5e4)],
      ['A'.repeat(5e4) + 'B'.repeat(49_999)],
      [`${'AAABBB'.repeat(16_666)}AAA`],
    ],
  },
  solution: {
    timed: true,
    evaluate: (s, player) => byTurns(Math.min(2 * supply(s, player), 2 * supply(s, opponent(player)) + 1), player),
    reason: (_, s) =>
      `Alice has ${plural(supply(s, 'alice'), 'move')} in all and Bob has ${grouped(supply(s, 'bob'))}. She needs more than he has.`,
  },
  lesson: {
    rules: [
      'Alice deletes an A that lies between two As, and Bob a B between two Bs.',
      'A player who cannot move loses.',
    ],
    walkthrough: (s) => [
      ...(['alice', 'bob'] as const).map((player) => ({
        text: `${nameOf(player)}'s runs of 3 or more are ${show(s.match(runsOf(player)) ?? [])}: ${plural(supply(s, player), 'move')}.`,
      })),
      { text: `${supply(s, 'alice') > supply(s, 'bob') ? 'Bob' : 'Alice'} runs out first, and loses.` },
    ],
    proof: [
      'A run never shrinks below 2, so runs never join, and one of length k gives its owner k - 2 moves in any order.',
      'Alice moves first, so she runs out first unless she has strictly more.',
    ],
    time: 'O(n)',
    space: 'O(1)',
    mistakes: [
      { mistake: 'Giving Alice a tie', input: 'colors = "A"', why: 'Neither has a move, and it is her turn.' },
      { mistake: 'Counting runs', input: 'colors = "AAAABBB"', why: 'Each has one run, but hers gives two moves.' },
    ],
    code,
    related: ['vowels', 'flip-game'],
  },
  play: {
    board: (s) => ({
      kind: 'rows',
      groups: [{ size: s.length, cell: (i) => ({ ...numbered(s[i], i), look: s[i] === 'A' ? 'special' : undefined }) }],
    }),
    touches: (from, to) => [[0, firstDifference(from, to) - 1, firstDifference(from, to)]],
    movesAt: (s, [, i], player) =>
      i > 0 && runsOf(player).test(s.slice(i - 1, i + 2))
        ? [{ to: s.slice(0, i) + s.slice(i + 1), text: `delete letter ${i + 1}`, touches: [[0, i, i + 1]] }]
        : [],
  },
};
