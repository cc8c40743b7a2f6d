import { grouped, plural, show } from '../common/text.js';
import { checkValue } from '../domain/validate.js';
import type { Span } from '../rules/board.js';
import { illegalMove } from '../rules/errors.js';
import type { BuiltIn, Move, Step } from '../rules/game.js';
import { type Outcome, opponent, type Player, type Rules } from '../rules/types.js';
import { countVowels, deletedSpan, isVowel, letterSet, mayDelete, VOWEL_BITS } from './shared/letters.js';
import c from './solutions/vowels.c?raw';
import cpp from './solutions/vowels.cpp?raw';
import go from './solutions/vowels.go?raw';
import java from './solutions/vowels.java?raw';
import code from './solutions/vowels.js?raw';
import python from './solutions/vowels.py?raw';
import rust from './solutions/vowels.rs?raw';
import typescript from './solutions/vowels.ts?raw';

const rules: Rules<string> = {
  name: 'Vowels Game in a String',
  input: { s: { type: 'string', alphabet: 'abcdefghijklmnopqrstuvwxyz', minLength: 1 } },
  *moves(s, player) {
    for (let from = 0; from < s.length; from++) {
      let vowels = 0;
      for (let to = from + 1; to <= s.length; to++) {
        if ('aeiou'.includes(s[to - 1])) vowels++;
        if (vowels % 2 === (player === 'alice' ? 1 : 0)) yield s.slice(0, from) + s.slice(to);
      }
    }
  },
  describe: (s, rest) => deletion(s, deletedSpan(s, rest)).text,
};

/** Whether Alice wins the Vowels Game on `s`, a non-empty string of a-z. One pass: O(n) time, O(1) space. */
export function doesAliceWin(s: string): boolean {
  const letters = typeof s === 'string' ? letterSet(s) : 0;
  if (letters === 0) checkValue('s', rules.input.s, s);
  return (letters & VOWEL_BITS) !== 0;
}

const endsInVowel = (s: string): boolean => isVowel(s[0]) || isVowel(s[s.length - 1]);

function turnsFrom(s: string, player: Player): number {
  const vowels = countVowels(s);
  if (player === 'bob') return s === '' ? 0 : vowels % 2 === 0 ? 1 : s.length === 1 ? 0 : 2;
  return vowels === 0 ? 0 : vowels % 2 === 1 || endsInVowel(s) ? 1 : 3;
}

function lastVowel(s: string): number {
  let at = s.length - 1;
  while (at >= 0 && !isVowel(s[at])) at--;
  return at;
}

/** The quickest win, or for Bob in a lost position any legal move, since all of them last two turns. */
function bestMoves(s: string, player: Player): string[] {
  if (turnsFrom(s, player) === 0) return [];
  if (mayDelete(countVowels(s), player)) return [''];
  if (player === 'alice') return [isVowel(s[0]) ? s[0] : s.slice(lastVowel(s))];
  const consonant = s.search(/[^aeiou]/);
  return [consonant < 0 ? s.slice(2) : s.slice(0, consonant) + s.slice(consonant + 1)];
}

function deletion(s: string, [from, to]: Span): Move<string> {
  const place = to - from === 1 ? `letter ${grouped(to)}` : `letters ${grouped(from + 1)}-${grouped(to)}`;
  const letters = show(s.slice(from, to), 30).replace(/ \(.*/, '');
  return {
    to: s.slice(0, from) + s.slice(to),
    text: `delete ${letters} (${to - from === s.length ? 'everything' : place})`,
  };
}

function findSpan(text: string, s: string): Span {
  const range = /^(\d+)(?:\s*(?:-|–|\.\.|,|\s)\s*(\d+))?$/.exec(text);
  if (range) {
    const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];
    if (first >= 1 && first <= last && last <= s.length) return [first - 1, last];
    throw illegalMove(`${text} is not a range within letters 1-${grouped(s.length)}.`);
  }
  const letters = text.replace(/^["'“‘`](.*)["'”’`]$/, '$1').toLowerCase();
  if (letters === '') throw illegalMove('You must delete at least one letter.');
  const [from, last] = [s.indexOf(letters), s.lastIndexOf(letters)];
  if (from < 0) throw illegalMove(`${show(letters)} is not a substring of ${show(s)}.`);
  const [a, b] = [from, last].map((at) => deletion(s, [at, at + letters.length]).to);
  if (a === b) return [from, from + letters.length];
  const place = (at: number): string => (letters.length === 1 ? `${at + 1}` : `${at + 1}-${at + letters.length}`);
  throw illegalMove(
    `${show(letters)} occurs more than once. Type its place, such as ${place(from)} or ${place(last)}.`,
  );
}

const NEEDS = { alice: 'Alice needs an odd number', bob: 'Bob needs an even number' };

function readMove(text: string, s: string, player: Player): Move<string> {
  const span = findSpan(text.trim().replace(/^delete\s+/i, ''), s);
  const vowels = countVowels(s.slice(...span));
  if (mayDelete(vowels, player)) return deletion(s, span);
  throw illegalMove(`${show(s.slice(...span))} has ${plural(vowels, 'vowel')}; ${NEEDS[player]}.`);
}

/** The first letters, with a mark and a running count under each vowel. */
function marked(s: string): string[] {
  const letters = [...s.slice(0, 24)];
  const row = (cell: (letter: string, i: number) => string): string =>
    letters
      .map((letter, i) => cell(letter, i).padStart(2))
      .join(' ')
      .trimEnd();
  const more = s.length > letters.length ? ` … ${grouped(s.length - letters.length)} more` : '';
  const counts = row((letter, i) => (isVowel(letter) ? String(countVowels(s.slice(0, i + 1))) : ''));
  return [row((letter) => letter) + more, row((letter) => (isVowel(letter) ? '^' : '')), counts].filter(Boolean);
}

function reason(_outcome: Outcome, s: string): string {
  const vowels = countVowels(s);
  if (vowels === 0) return 'There is no vowel, so Alice has no move.';
  const count = `s has ${plural(vowels, 'vowel')}, an ${vowels % 2 === 1 ? 'odd' : 'even'} number`;
  if (vowels % 2 === 1) return `${count}, so Alice deletes everything and Bob has no move.`;
  return endsInVowel(s)
    ? `${count}. Alice leaves just the vowel at one end, which Bob may not delete.`
    : `${count}. Alice leaves one vowel; Bob cannot remove it, and she then deletes the rest.`;
}

function walkthrough(s: string): Step[] {
  const vowels = countVowels(s);
  const steps: Step[] = [{ text: `Mark and count the vowels: ${show(s)} has ${grouped(vowels)}.`, figure: marked(s) }];
  if (vowels === 0) {
    return [...steps, { text: 'Every substring has 0 vowels, and 0 is even. Alice cannot move, so Bob wins.' }];
  }
  if (vowels % 2 === 1) {
    return [
      ...steps,
      { text: 'That is odd, so Alice may delete the whole string. Bob has nothing to delete, and loses.' },
    ];
  }
  const [rest] = bestMoves(s, 'alice');
  const ending = endsInVowel(s)
    ? 'Bob needs an even number of vowels, so he may not delete that one letter. He has no move, and loses.'
    : 'Bob deletes an even number of vowels, which here means none. The count stays odd, so Alice deletes what is left, and wins.';
  return [
    ...steps,
    {
      text: `That is even, so Alice may not delete the whole string. The popular argument, that she always wins by deleting everything, fails here.`,
    },
    {
      text: `She deletes all the vowels but one. That is ${grouped(vowels - 1)}, an odd number, and it leaves ${show(rest)}.`,
      figure: marked(rest),
    },
    { text: ending },
  ];
}

const LIMIT = 100_000;

export const vowels: BuiltIn<string> = {
  name: 'vowels',
  title: 'Vowels Game in a String',
  rules,
  problem: {
    number: 3227,
    functions: ['doesAliceWin'],
    returns: 'boolean',
    limits: { s: { type: 'string', alphabet: 'abcdefghijklmnopqrstuvwxyz', minLength: 1, maxLength: LIMIT } },
    examples: [
      { input: { s: 'leetcode' }, answer: true },
      { input: { s: 'bbcd' }, answer: false },
      { input: { s: 'a' }, answer: true },
    ],
    *hardCases() {
      const consonants = 'bcdfghjklmnpqrstvwxyz'.repeat(LIMIT / 20).slice(0, LIMIT);
      yield [consonants];
      for (const vowel of 'aeiou') yield [consonants.slice(1) + vowel];
      yield [`a${consonants.slice(1)}`];
      yield ['aeiou'.repeat(LIMIT / 5)];
      // Counts that overflow a byte or a short to zero.
      for (const count of [256, 65_536]) yield [`b${'e'.repeat(count)}b`];
    },
  },
  solution: {
    timed: true,
    answer: doesAliceWin,
    evaluate(s, player) {
      const turns = turnsFrom(s, player);
      return { winner: turns % 2 === 1 ? player : opponent(player), turns };
    },
    candidates: bestMoves,
    reason,
  },
  lesson: {
    rules: [
      'There is a string s of lowercase letters. The vowels are a, e, i, o and u. Alice moves first.',
      'Alice deletes a non-empty substring with an odd number of vowels.',
      'Bob deletes a non-empty substring with an even number of vowels, which may be zero.',
      'A player who cannot move loses.',
    ],
    walkthrough,
    proof: [
      'Claim: Alice wins exactly when s has a vowel.',
      'With no vowel, every substring has an even count. Alice cannot move, and loses.',
      'With an odd count, she deletes the whole string. Bob cannot move, and loses.',
      'With an even count above zero, she deletes everything before the last vowel. That holds all the vowels but one, an odd number, so it is legal. If Bob can move at all, he removes an even number of vowels, so the count stays odd. She then deletes all that is left, and Bob loses.',
    ],
    time: 'O(n): one pass, which may stop at the first vowel',
    space: 'O(1)',
    mistakes: [
      {
        mistake: 'Arguing that Alice can always delete the whole string',
        input: 's = "aa"',
        why: 'The answer is right, but the move is illegal when the count is even. "leetcode" has 4 vowels, so she may not delete it all. She wins by deleting "leetcod", which has 3.',
      },
      {
        mistake: 'Answering whether the number of vowels is odd',
        input: 's = "aa"',
        why: 'Alice deletes one "a", and Bob may not delete the other. She wins with an even count too.',
      },
      { mistake: 'Counting y as a vowel', input: 's = "y"', why: 'There is no vowel here, so Alice cannot move.' },
      {
        mistake: 'Reading the input into a buffer shorter than the limit',
        input: 'consonants that fill the buffer, then one vowel',
        why: 'The only vowel is cut off. A 1,001-byte line buffer fails at 1,000 letters, since the opening quote and the closing zero take a byte each.',
      },
    ],
    code,
    translations: { typescript, python, c, cpp, java, go, rust },
    related: ['divisor', 'colored-pieces', 'sum-game'],
    rule: { title: 'has a vowel', holds: doesAliceWin },
    opening: { s: 'leetcoder' },
    tableInput: { s: { type: 'string', alphabet: 'ab', minLength: 1 } },
  },
  play: {
    show: (s) => `s = ${show(s)}`,
    board: (text, next) => ({
      kind: 'word',
      text,
      marked: { letters: 'aeiou', noun: 'vowel' },
      needs: NEEDS,
      deleted: next === undefined ? undefined : deletedSpan(text, next),
      replacesFigures: true,
    }),
    figure: (s) =>
      s === '' || s.length > 24
        ? []
        : [...marked(s).slice(0, 2), [...s].map((_, i) => String(i + 1).padStart(2)).join(' ')],
    allows(s, rest, player) {
      if (typeof rest !== 'string' || rest.length >= s.length) return false;
      const span = deletedSpan(s, rest);
      return deletion(s, span).to === rest && mayDelete(countVowels(s.slice(...span)), player);
    },
    typed: { help: 'Type the letters to delete, or their places, such as 2-5.', read: readMove },
  },
};
