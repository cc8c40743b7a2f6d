// Module hooks for a rules file that imports other files, which may be TypeScript too.
import { existsSync, readFileSync } from 'node:fs';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../rules/errors.js';

let rulesFile: { url: string; source: string };

export const initialize: InitializeHook<typeof rulesFile> = (data) => {
  rulesFile = data;
};

/** TypeScript names `helper.ts` as "./helper.js" or "./helper". */
export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL } = context;
  if (!specifier.startsWith('.') || !parentURL?.startsWith('file:')) return next(specifier, context);
  const spellings = [specifier, specifier.replace(/\.(m?)js$/, '.$1ts'), `${specifier}.ts`, `${specifier}.js`];
  return next(spellings.find((path) => existsSync(new URL(path, parentURL))) ?? specifier, context);
};

export const load: LoadHook = async (url, context, next) => {
  if (url === rulesFile.url) return { format: 'module', source: rulesFile.source, shortCircuit: true };
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const { stripTypes } = await import('../load/typescript.js');
  try {
    return { format: 'module', source: stripTypes(readFileSync(new URL(url), 'utf8')), shortCircuit: true };
  } catch (error) {
    throw new Error(`In ${fileURLToPath(url)}: ${messageOf(error)}`);
  }
};
