import { badUsage } from '../rules/errors.js';
import { checkRules } from '../rules/shape.js';
import { didYouMean, show } from '../rules/text.js';
import type { Rules } from '../rules/types.js';
import { divisor } from './divisor.js';
import type { BuiltIn, Game } from './game.js';
import { vowels } from './vowels.js';

/** The built-in games by name, in the order in which they are listed. */
export const registry = { divisor, vowels };

export const builtIns = (): BuiltIn[] => Object.values(registry);

const slug = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, '-');

/** The game with this name, title or LeetCode number. */
export function findGame(name: string): BuiltIn | undefined {
  const wanted = slug(name);
  return builtIns().find((game) =>
    [game.name, slug(game.title), String(game.problem.number ?? game.name)].includes(wanted),
  );
}

export function gameNamed(name: string): BuiltIn {
  const game = findGame(name);
  if (game) return game;
  const guess = didYouMean(name, Object.keys(registry));
  throw badUsage(`There is no game called ${show(name)}.${guess} "whowins list" names them all.`);
}

/** Only the very rules of a built-in game get its solution. A changed copy is a new game. */
export function gameOf(rules: Rules): Game {
  const builtIn = builtIns().find((game) => game.rules === rules);
  return builtIn ?? { name: 'GAME', title: checkRules(rules).name ?? 'Your game', rules };
}
