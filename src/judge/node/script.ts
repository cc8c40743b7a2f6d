// JavaScript and TypeScript, on the Node that runs whowins.
import { createRequire } from 'node:module';
import { blanked } from '../../common/text.js';
import { messageOf } from '../../rules/errors.js';
import { chooseScriptFunction, declaredFunctions, parseScript, solutionScript } from '../javascript.js';
import { packagesFor, SUPPLIED } from '../supplied.js';
import type { Language } from './language.js';

/** Where each package that the source may use is installed, beside whowins. */
const pathsFor = (source: string): Record<string, string> =>
  Object.fromEntries(packagesFor(source).map((name) => [name, createRequire(import.meta.url).resolve(name)]));

/** A worker, because only a new thread can have a larger stack. */
const harness = (script: string, paths: Record<string, string>): string => String.raw`
const { appendFileSync, openSync, readFileSync } = require('node:fs');
const { isMainThread, Worker, workerData } = require('node:worker_threads');
if (isMainThread) {
  const resourceLimits = { stackSizeMb: 64, maxOldGenerationSizeMb: 2048 };
  new Worker(__filename, { workerData: process.argv.slice(2), resourceLimits }).on('exit', process.exit);
} else {
  const { parse, stringify } = JSON;
  const results = openSync(workerData[1], 'a');
  const put = (result) => appendFileSync(results, stringify(result) + '\n');
  const isPlain = (value) => value == null || ['boolean', 'string'].includes(typeof value) || Number.isFinite(value);
  const plain = (value) =>
    isPlain(value) ? value : typeof value === 'bigint' ? Number(value) : require('node:util').inspect(value);
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir', 'trace']) console[method] = () => {};
  process.stdout.write = process.stderr.write = () => true;
  try {
    const [paths, supplied] = ${JSON.stringify([paths, SUPPLIED])};
    for (const [name, path] of Object.entries(paths))
      for (const global of supplied[name]) globalThis[global] = require(path)[global] ?? require(path);
    const solution = (0, eval)(${JSON.stringify(script)})((name) => require(paths[name] ?? name));
    put({});
    for (const line of readFileSync(workerData[0], 'utf8').trim().split('\n'))
      put({ value: plain(solution(...parse(line))) });
  } catch (error) {
    put({ error: error instanceof Error ? error.stack : 'It threw ' + plain(error) + '.' });
  }
}
`;

export const javascript: Language = {
  seconds: 3,
  encoding: 'json',
  // Strings stay, since they name what is read: 'readline', '/dev/stdin'.
  bare: (source) => source.replace(/(?<![:'"\\])\/\/.*|\/\*[\s\S]*?\*\//g, blanked),
  readsInput: /\bstdin\b|\breadline\b|\bread(?:File)?(?:Sync)?\s*\(\s*0/,
  main: /\brequire\.main\b|\bimport\.meta\.(?:main|url)\b/,
  isScript: true,
  declared: declaredFunctions,
  choose: chooseScriptFunction,
  async build({ source, entry, workspace }) {
    const file = entry
      ? workspace.write('harness.cjs', harness(solutionScript(source, entry), pathsFor(source)))
      : workspace.write(parseScript(source).sourceType === 'module' ? 'solution.mjs' : 'solution.cjs', source);
    return { command: [process.execPath, file] };
  },
  tidy: (text, fileName) =>
    text
      .replace(/^ +at (?!.*solution\.[cm]?js).*\n?|^ +at whowinsCall .*\n?|^Node\.js v.*/gm, '')
      .replace(/(?:[^\s(]*[/\\]|whowins-)solution\.[cm]?js:(\d+)(?::\d+)?/g, (_, line) => `${fileName}:${line}`)
      .replace(/^(.+)(?:\n\1$)+/gm, '$1'),
};

export async function withoutTypes(source: string): Promise<string> {
  const { stripTypes } = await import('../../load/typescript.js');
  try {
    return stripTypes(source);
  } catch (error) {
    throw new SyntaxError(messageOf(error));
  }
}
