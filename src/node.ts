// The part of the library that needs Node.

import { readFile } from 'node:fs/promises';
import { gameOf } from './games/registry.js';
import type { Exported, SourceFile } from './judge/node/judge-file.js';
import { exportCases, type FileOptions, type FileResult, judgeFile } from './judge/node/judge-file.js';
import type { ContestOptions } from './load/contest.js';
import { asSet } from './load/contest.js';
import { badUsage, messageOf } from './rules/errors.js';
import type { GivenRules, Rules } from './rules/types.js';

export type { Verdict } from './judge/judge.js';
export type { Exported };
export type JudgeResult = FileResult;

export interface JudgeOptions extends Pick<FileOptions, 'seed' | 'timeLimit' | 'onProgress'>, ContestOptions {
  /** The path of a trusted solution, which gives the answers beyond search. */
  readonly reference?: string;
}

async function fileAt(path: string): Promise<SourceFile> {
  const bytes = await readFile(path).catch((error) => {
    throw badUsage(`Cannot read ${path}: ${messageOf(error)}.`);
  });
  return { path, source: new TextDecoder().decode(bytes) };
}

const fileOptions = async ({ reference, ...options }: JudgeOptions): Promise<FileOptions> => ({
  ...options,
  reference: reference === undefined ? undefined : await fileAt(reference),
});

/** Judges the solution in a file. It runs with your own rights: there is no sandbox. */
export async function judge(rules: Rules | GivenRules, path: string, options: JudgeOptions = {}): Promise<JudgeResult> {
  return judgeFile(asSet(gameOf(rules), options), await fileAt(path), await fileOptions(options));
}

/** Writes the judge's cases as NAME.in and NAME.out files, in a folder that must be new. */
export async function exportTests(
  rules: Rules | GivenRules,
  folder: string,
  options: JudgeOptions = {},
): Promise<Exported> {
  return exportCases(asSet(gameOf(rules), options), folder, await fileOptions(options));
}
