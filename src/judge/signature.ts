// The function that a solution must define.
import { listed } from '../common/text.js';
import { type Game, limitsOf, type Problem } from '../rules/game.js';
import type { InputType } from '../rules/types.js';

/** As a function's name: whichever function is plainly the solution. */
export const ANY_FUNCTION = '*';

export interface Signature {
  /** The name to write, then any other that is accepted. */
  readonly names: readonly string[];
  readonly parameters: readonly (readonly [name: string, type: InputType])[];
  readonly returns: Problem['returns'];
}

/** A function that a source file defines. */
export interface Declared {
  readonly name: string;
  /** The class that it is a method of. */
  readonly owner?: string;
}

function nameFromPath(path: string): string[] {
  const stem = /([a-z][\w -]*)\.\w+$/i.exec(path)?.[1];
  return stem ? [stem.replace(/[ -]+(.?)/g, (_, letter) => letter.toUpperCase())] : [];
}

export function signatureOf(game: Game): Signature {
  return {
    names: game.problem?.functions ?? ['aliceWins', ...nameFromPath(game.name), ANY_FUNCTION],
    parameters: Object.entries(limitsOf(game).input),
    returns: game.problem?.returns ?? 'boolean',
  };
}

export function chooseFunction(names: readonly string[], declared: readonly Declared[], code: string) {
  const methods = declared.filter(({ owner }) => owner === 'Solution');
  const [named] = names.flatMap((wanted) => [...methods, ...declared].filter(({ name }) => name === wanted));
  if (named || (names.length > 0 && !names.includes(ANY_FUNCTION))) return named as Declared | undefined;
  const candidates = (methods.length > 0 ? methods : declared).filter(
    ({ name, owner }) => name !== owner && !/^(main|constructor|_.*)$/.test(name),
  );
  const words: string[] = code.match(/[\w$]+/g) ?? [];
  const neverCalled = candidates.filter(({ name }) => words.indexOf(name) === words.lastIndexOf(name));
  const free = candidates.filter(({ owner }) => !owner);
  return [candidates, neverCalled, free].find(({ length }) => length === 1)?.[0];
}

export function missingFunction(names: readonly string[], declared: readonly Declared[]): string {
  const others = [...new Set(declared.map(({ name }) => name))];
  const found = others.length > 0 ? ` The file defines ${listed(others)}.` : '';
  return `There is no function called ${names[0] ?? 'aliceWins'}.${found}`;
}
