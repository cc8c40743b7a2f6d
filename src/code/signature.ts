// The function that a solution must define.

import { listed } from '../common/text.js';
import { firstInputs } from '../domain/enumerate.js';
import { withoutWords } from '../load/contest.js';
import { type Game, limitsOf, type Problem } from '../rules/game.js';
import type { InputType } from '../rules/types.js';
import { Solver } from '../solve/solver.js';
import type { Type } from './type-names.js';
import { WIDE, widened } from './type-names.js';

/** As a function's name: whichever function is plainly the solution. */
export const ANY_FUNCTION = '*';

export interface Signature {
  /** The name to write, then any other that is accepted. */
  readonly names: readonly string[];
  readonly parameters: readonly (readonly [name: string, type: InputType])[];
  readonly returns: Problem['returns'];
  /** The same, with the width of an integer. */
  readonly result: Type;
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

function returnsOf(game: Game): Signature['returns'] {
  const { asks, problem, rules } = game;
  if (asks) return asks === 'score' ? 'int' : 'boolean';
  if (!rules.answer) return problem?.returns ?? 'boolean';
  const [args] = firstInputs(limitsOf(game), 1);
  const kind = args ? typeof new Solver(withoutWords(game)).answer(args) : 'boolean';
  return kind === 'number' ? 'int' : (kind as 'string');
}

export function signatureOf(game: Game, returns = returnsOf(game)): Signature {
  const { problem } = game;
  const isAsSet = problem?.returns === returns;
  const own = [returns === 'boolean' ? 'aliceWins' : 'solve', 'aliceWins', ...nameFromPath(game.name), ANY_FUNCTION];
  return {
    names: isAsSet ? problem.functions : [...new Set(own)],
    parameters: Object.entries(limitsOf(game).input),
    returns,
    result: returns === 'int' && !isAsSet ? WIDE : { type: returns },
  };
}

/** The function in a program, whose integers have 64 bits. Where there are three words, it returns one. */
export function programSignatureOf(game: Game): Signature {
  const usual = returnsOf(game);
  const signature = signatureOf(game, usual === 'boolean' && game.contest?.words?.length === 3 ? 'string' : usual);
  const parameters = signature.parameters.map(([name, type]) => [name, widened(type)] as const);
  return { ...signature, parameters, result: signature.returns === 'int' ? WIDE : signature.result };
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
