import { filled, firstDifference, sum } from '../common/lists.js';
import { show } from '../common/text.js';
import type { BuiltIn, Resources } from '../rules/game.js';
import { opponent, type Player, type Rules } from '../rules/types.js';
import { numbered } from './shared/layouts.js';
import { type Best, checkTotal, scoring, shortList } from './shared/scoring.js';
import code from './solutions/stone-game-6.js?raw';

/** What each stone is worth to each player. */
type State = { alice: number[]; bob: number[] };

const take = ({ alice, bob }: State, i: number): State => ({ alice: alice.toSpliced(i, 1), bob: bob.toSpliced(i, 1) });
const taken = (from: State, to: State): number =>
  Math.min(firstDifference(from.alice, to.alice), firstDifference(from.bob, to.bob));

const rules: Rules<State> = {
  name: 'Stone Game VI',
  input: {
    aliceValues: { type: 'list', of: { type: 'int' }, minLength: 1 },
    bobValues: { type: 'list', of: { type: 'int' }, minLength: 1 },
  },
  valid: (alice, bob) => alice.length === bob.length,
  start: (alice, bob) => ({ alice, bob }),
  *moves(state) {
    for (let i = 0; i < state.alice.length; i++) yield take(state, i);
  },
  points: (from, to, player) => from[player][taken(from, to)],
  describe(from, to, player) {
    const i = taken(from, to);
    return `take stone ${i + 1}, worth ${from[player][i]}`;
  },
};

function best(state: State, resources: Resources, player: Player): Best<State> {
  const { alice, bob } = state;
  resources.spend(20 * alice.length);
  checkTotal([...alice, ...bob]);
  const worth = alice.map((value, i) => value + bob[i]);
  const sorted = new Float64Array(worth).sort().reverse();
  let lead = -sum(state[opponent(player)]);
  for (let i = 0; i < sorted.length; i += 2) lead += sorted[i];
  return [lead, worth.length ? take(state, worth.indexOf(sorted[0])) : undefined];
}

function working(alice: number[], bob: number[]): string[] {
  const order = [...alice.keys()].sort((i, j) => alice[j] + bob[j] - alice[i] - bob[i]);
  const line = (i: number, turn: number): string =>
    `stone ${i + 1}: ${alice[i]} + ${bob[i]} = ${alice[i] + bob[i]}, ${turn % 2 ? `Bob gets ${bob[i]}` : `Alice gets ${alice[i]}`}`;
  return [...order.slice(0, 8).map(line), ...(order.length > 8 ? ['and so on, in turn'] : [])];
}

export const stoneGame6: BuiltIn<State> = {
  name: 'stone-game-6',
  title: 'Stone Game VI',
  rules,
  requires: 'two lists of equal length',
  problem: {
    number: 1686,
    functions: ['stoneGameVI'],
    returns: 'int',
    limits: {
      aliceValues: { type: 'list', of: { type: 'int', min: 1, max: 100 }, minLength: 1, maxLength: 1e5 },
      bobValues: { type: 'list', of: { type: 'int', min: 1, max: 100 }, minLength: 1, maxLength: 1e5 },
    },
    examples: [
      { input: { aliceValues: [2, 4, 3], bobValues: [1, 6, 7] }, answer: -1 },
      { input: { aliceValues: [1, 3], bobValues: [2, 1] }, answer: 1 },
      { input: { aliceValues: [1, 2], bobValues: [3, 1] }, answer: 0 },
    ],
    answer: ({ score = 0 }) => Math.sign(score),
    hardCases: () => [
      [filled(1e5, (i) => 1 + (i % 100)), filled(1e5, (i) => 100 - (i % 100))],
      filled(2, () => filled(1e5, () => 100)),
    ],
    sample: (random, length) => filled(2, () => filled(Math.min(1e5, length || 1), () => random(1, 100))),
  },
  solution: { ...scoring('Sorting the stones by the sum of their two values', best), working },
  lesson: {
    rules: [
      'A move takes any stone. Alice scores its entry in aliceValues, and Bob its entry in bobValues.',
      'The higher total wins. The answer is 1 for Alice, -1 for Bob and 0 for a tie.',
    ],
    proof: [
      'Credit Bob with every stone. Each one that Alice takes then moves the difference by a + b, and each that he takes denies her that.',
      'So both want the same stones. By always taking the largest a + b, Alice gets at least the 1st, 3rd, 5th and so on, and Bob holds her to those.',
    ],
    time: 'O(n log n), or O(n) with buckets',
    space: 'O(n)',
    mistakes: [
      {
        mistake: 'Taking your own best stone',
        input: 'aliceValues = [1, 2], bobValues = [3, 1]',
        why: 'That loses 2 to 3. Denying Bob his 3 ties.',
      },
    ],
    code,
    tableInput: {
      aliceValues: { type: 'list', of: { type: 'int', min: 1 }, minLength: 1 },
      bobValues: { type: 'list', of: { type: 'int', min: 1 }, minLength: 1 },
    },
    related: ['predict-the-winner', 'stone-game'],
  },
  play: {
    show: ({ alice, bob }) => `${show(alice, 24)} for Alice, ${show(bob, 24)} for Bob`,
    board: ({ alice, bob }) => ({
      kind: 'rows',
      groups: [{ size: alice.length, cell: (i) => ({ ...numbered(`A ${alice[i]}`, i), second: `B ${bob[i]}` }) }],
      caption: 'Each stone is worth A to Alice and B to Bob.',
    }),
    touches: (from, to) => [[0, taken(from, to), taken(from, to) + 1]],
    movesAt: (state, [, i], player) => [
      { to: take(state, i), text: `take stone ${i + 1}, worth ${state[player][i]}`, touches: [[0, i, i + 1]] },
    ],
    list: (state) => shortList(rules.moves(state, 'alice'), 2 * state.alice.length),
  },
};
