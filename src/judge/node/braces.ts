// Just enough reading of C, C++ and Java to find their functions.

import type { Declared } from '../../code/signature.js';
import { blanked } from '../../common/text.js';

export const bareCode = (source: string): string =>
  source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'/g, blanked);

const CLASS = /\b(?:class|struct|interface|enum|record)\s+(\w+)[^()=]*$/;

export function bracedFunctions(source: string): Declared[] {
  const code = bareCode(source).replace(/^[ \t]*#(?:.*\\\r?\n)*.*|@\w+(?:\([^)]*\))?|__attribute__\s*\(\(.*\)\)/gm, '');
  const declared: Declared[] = [];
  /** For each open brace, the class that it opens. */
  const scopes: (string | undefined)[] = [];
  for (const [, head, mark] of code.matchAll(/([^{};]*)([{};]|$)/g)) {
    if (mark === '}') scopes.pop();
    if (mark !== '{') continue;
    const owner = CLASS.exec(head)?.[1];
    const name = owner ? undefined : /^[^=(]*?(\w+)\s*\(/.exec(head)?.[1];
    if (name && scopes.every(Boolean)) declared.push({ name, owner: scopes.at(-1) });
    scopes.push(owner);
  }
  return declared;
}
