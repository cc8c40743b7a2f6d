// Input and answer types as LeetCode spells them in each language.
import { badUsage } from '../rules/errors.js';
import type { InputType, IntInput } from '../rules/types.js';

export type Type = InputType | { readonly type: 'boolean' };

const isWide = ({ min = 0, max = 0 }: IntInput): boolean => min < -(2 ** 31) || max >= 2 ** 31;

function namer(boolean: string, int: string, wide: string, string: string, list: (item: string) => string) {
  return function nameOf(type: Type): string {
    if (type.type === 'list') return list(nameOf(type.of));
    if (type.type === 'int') return isWide(type) ? wide : int;
    return type.type === 'string' ? string : boolean;
  };
}

export const scriptType = namer('boolean', 'number', 'number', 'string', (item) => `${item}[]`);
export const pythonType = namer('bool', 'int', 'int', 'str', (item) => `List[${item}]`);
export const javaType = namer('boolean', 'int', 'long', 'String', (item) => `${item}[]`);
export const cppType = namer('bool', 'int', 'long long', 'string', (item) => `vector<${item}>`);
export const goType = namer('bool', 'int', 'int64', 'string', (item) => `[]${item}`);
export const rustType = namer('bool', 'i32', 'i64', 'String', (item) => `Vec<${item}>`);
export const cType = namer('bool', 'int', 'long long', 'char*', (item) => `${item}*`);

/** As LeetCode names things in Rust: canIWin is can_i_win, and stoneGameII is stone_game_ii. */
export const snakeCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase();

/** C passes a list with its length, and a list of lists also with the length of each row. */
export function cParameters(name: string, type: InputType): [type: string, name: string][] {
  const value: [string, string] = [cType(type), name];
  if (type.type !== 'list') return [value];
  if (type.of.type !== 'list') return [value, ['int', `${name}Size`]];
  if (type.of.of.type === 'list') throw badUsage(`A C function cannot take ${name}, whose lists are three deep.`);
  return [value, ['int', `${name}Size`], ['int*', `${name}ColSize`]];
}
