// A game as a contest sets it.

import { listed, show } from '../common/text.js';
import { Format } from '../input/format.js';
import { badUsage } from '../rules/errors.js';
import { type Game, isScoring } from '../rules/game.js';
import type { Args, Contest } from '../rules/types.js';

export interface ContestOptions extends Contest {
  /** The answer is Alice's lead. */
  readonly score?: boolean;
}

/** Throws BAD_USAGE. */
function checkContest({ format, counted, words }: Contest, game: Game): void {
  if (format !== undefined && typeof format !== 'string')
    throw badUsage(`A format is text such as "n; a[n]", not ${show(format)}.`);
  if (format !== undefined) new Format(format, game.rules.input);
  if (counted !== undefined && typeof counted !== 'boolean')
    throw badUsage(`"counted" is true or false, not ${show(counted)}.`);
  if (words === undefined) return;
  const isWord = (word: unknown): boolean =>
    typeof word === 'string' && /^\S(?:.*\S)?$/.test(word) && !/\p{Cc}/u.test(word);
  if (!Array.isArray(words) || words.length < 2 || words.length > 3 || !words.every(isWord))
    throw badUsage(
      `The words are those for Alice's win, Bob's win and perhaps a draw, such as First,Second; not ${show(words)}.`,
    );
  if (words[0] === words[1])
    throw badUsage(`The words ${listed(words.map((word) => show(word)))} do not tell the players apart.`);
}

/** The game with these in place of its own members of `contest`. */
export function asSet(game: Game, { format, counted, words, score }: ContestOptions): Game {
  if ([format, counted, words, score].every((option) => option === undefined)) return game;
  checkContest({ format, counted, words }, game);
  if (score && words) throw badUsage('Choose one of --score and --words.');
  if (score && !isScoring(game.rules))
    throw badUsage('--score is for a game with points() or payoff(), and this has neither.');
  const own = game.contest;
  const contest = {
    format: format ?? own?.format,
    counted: counted ?? own?.counted,
    words: score ? undefined : (words ?? own?.words),
  };
  return { ...game, contest, asks: score ? 'score' : words ? 'winner' : game.asks };
}

export const formatOf = ({ contest, rules }: Game): Format | undefined =>
  contest?.format === undefined ? undefined : new Format(contest.format, rules.input);

/** What a program reads for these cases. Without a format, that is one JSON value to a line. */
export function inputText(game: Game, cases: readonly Args[]): string {
  const format = formatOf(game);
  const texts = cases.map((args) => format?.write(args) ?? args.map((value) => `${JSON.stringify(value)}\n`).join(''));
  return (game.contest?.counted ? `${cases.length}\n` : '') + texts.join('');
}

/** A function returns the answer itself, where a program prints the contest's words. */
export const withoutWords = (game: Game): Game =>
  game.contest?.words ? { ...game, contest: { ...game.contest, words: undefined } } : game;
