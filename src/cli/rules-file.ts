// Loads a user's rules file.

import { Console } from 'node:console';
import { realpathSync } from 'node:fs';
import { register } from 'node:module';
import { basename, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkRules } from '../load/shape.js';
import { badRules, badUsage, messageOf } from '../rules/errors.js';
import type { Game } from '../rules/game.js';
import { traceInto } from './errors.js';
import { readText } from './files.js';

async function syntaxError(source: string, error: unknown): Promise<Error> {
  // Node's own error for a module has no line.
  const { parse } = await import('acorn');
  try {
    parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
  } catch (located) {
    return (await import('../load/typescript.js')).syntaxFault(located);
  }
  return badRules(`While loading it or a file that it imports: ${messageOf(error)}`, error);
}

/**
 * The text is imported through a data URL, so that it is a module whatever its extension and whatever package.json lies
 * beside it. A file with imports of its own goes through the slower hooks, which can resolve them.
 */
function importRules(url: string, source: string): Promise<{ default?: unknown }> {
  if (/\bimport\b|\bexport\b[^;]*?\bfrom\s*['"]/.test(source)) {
    register(new URL('./hooks.js', import.meta.url), { data: { url, source } });
    return import(url);
  }
  return import(`data:text/javascript,${encodeURIComponent(`${source}\n//# sourceURL=${url}`)}`);
}

export async function loadRulesFile(path: string): Promise<Game> {
  const text = readText(path);
  if (!/^\.m?[jt]s$/i.test(extname(path)))
    throw badUsage(`${path} is not a rules file: those end in .js, .mjs or .ts.`);
  const url = pathToFileURL(realpathSync(path)).href;
  traceInto(url, path);
  // What rules print while they are debugged must not get among the results.
  Object.defineProperty(globalThis, 'console', { value: lazyConsole() });
  const source = /ts$/i.test(path) ? (await import('../load/typescript.js')).stripTypes(text) : text;
  let exported: unknown;
  try {
    exported = (await importRules(url, source)).default;
  } catch (error) {
    if (error instanceof SyntaxError) throw await syntaxError(source, error);
    if (!/\bmodule is not defined/.test(messageOf(error))) throw badRules(messageOf(error), error);
  }
  if (exported === undefined) throw badRules('The file needs a default export: export default { input, moves }.');
  const rules = checkRules(exported);
  return { name: path, title: rules.name ?? basename(path), rules, source };
}

function lazyConsole(): object {
  let real: Console | undefined;
  return new Proxy(
    {},
    {
      get(_target, member) {
        real ??= new Console(process.stderr);
        return Reflect.get(real, member);
      },
    },
  );
}
