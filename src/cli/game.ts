// The GAME and INPUT arguments.
import { findGame, gameNamed } from '../games/registry.js';
import { areValues, readCase, readValues } from '../input/reader.js';
import { badUsage } from '../rules/errors.js';
import { domainOf, type Game } from '../rules/game.js';
import type { Args } from '../rules/types.js';
import type { Call } from './arguments.js';
import { note } from './terminal.js';

export async function gameOfCall({ words: [name] }: Call): Promise<Game> {
  if (name === undefined) {
    throw badUsage(
      'Name a game, such as "divisor" or "vowels", or give the path of a rules file. "whowins list" names them all.',
    );
  }
  if (findGame(name) || !/[./\\]/.test(name)) return gameNamed(name);
  return (await import('./rules-file.js')).loadRulesFile(name);
}

/** The one case after GAME, if there is any. */
export function caseOfCall(game: Game, { words: [, ...words] }: Call): Args | undefined {
  if (words.length === 0) return undefined;
  const domain = domainOf(game);
  return areValues(domain, words) ? readValues(domain, words, note) : readCase(domain, words.join(' '), note);
}
