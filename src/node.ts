// The part of the library that needs Node.
import { readFile } from 'node:fs/promises';
import { gameOf } from './games/registry.js';
import { type FileOptions, type FileResult, judgeFile } from './judge/node/judge-file.js';
import { badUsage, messageOf } from './rules/errors.js';
import type { Rules } from './rules/types.js';

export type { Verdict } from './judge/judge.js';
export type JudgeOptions = Pick<FileOptions, 'seed' | 'timeLimit' | 'onProgress'>;
export type JudgeResult = FileResult;

/** Judges the solution in a file. It runs with your own rights: there is no sandbox. */
export async function judge(rules: Rules, path: string, options: JudgeOptions = {}): Promise<JudgeResult> {
  const game = gameOf(rules);
  const bytes = await readFile(path).catch((error) => {
    throw badUsage(`Cannot read ${path}: ${messageOf(error)}.`);
  });
  return judgeFile(game, path, new TextDecoder().decode(bytes), options);
}
