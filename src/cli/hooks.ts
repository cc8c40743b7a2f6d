// Module hooks for a rules file that imports other files, which may be TypeScript too.
import { readFileSync } from 'node:fs';
import type { InitializeHook, LoadHook } from 'node:module';

let rulesFile: { url: string; source: string };

export const initialize: InitializeHook<typeof rulesFile> = (data) => {
  rulesFile = data;
};

export const load: LoadHook = async (url, context, next) => {
  if (url === rulesFile.url) return { format: 'module', source: rulesFile.source, shortCircuit: true };
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const { stripTypes } = await import('../rules/source.js');
  return { format: 'module', source: stripTypes(readFileSync(new URL(url), 'utf8')), shortCircuit: true };
};
