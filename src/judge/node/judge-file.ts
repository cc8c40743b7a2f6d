import { rmdirSync } from 'node:fs';
import { extname } from 'node:path';
import { listed } from '../../common/text.js';
import { badUsage } from '../../rules/errors.js';
import type { Game } from '../../rules/game.js';
import { EXTENSIONS, findLanguage } from '../../rules/languages.js';
import { casesFor, type JudgeOptions, type JudgeResult, judgeWith } from '../judge.js';
import { makeFolder, writeTests } from './export.js';
import { FileRunner } from './file-runner.js';
import { Workspace } from './workspace.js';

export interface SourceFile {
  readonly path: string;
  readonly source: string;
}

export interface FileOptions extends Omit<JudgeOptions, 'reference'> {
  /** Seconds for one case. The default depends on the language. */
  readonly timeLimit?: number;
  readonly reference?: SourceFile;
}

export interface FileResult extends JudgeResult {
  /** What the file was taken for. */
  readonly form: 'function' | 'program';
}

export interface Exported {
  /** Pairs of files, and the cases in them. */
  readonly tests: number;
  readonly cases: number;
  /** Cases at the declared limits that were left out, since nothing could answer them. */
  readonly unanswered: number;
  /** What gave the answers beyond search. */
  readonly checkedBy: JudgeResult['checkedBy'];
}

/** Runs a job that may make runners, and cleans up after them. */
async function withRunners<T>(
  game: Game,
  { timeLimit, reference, ...options }: FileOptions,
  job: (runnerFor: (file: SourceFile) => FileRunner, options: JudgeOptions) => Promise<T>,
): Promise<T> {
  if (timeLimit !== undefined && !(timeLimit > 0))
    throw badUsage('The time limit must be a positive number of seconds.');
  const workspaces: Workspace[] = [];
  const runnerFor = (file: SourceFile, seconds = timeLimit): FileRunner => {
    const language = findLanguage(extname(file.path).slice(1));
    if (!language) {
      const endings = Object.values(EXTENSIONS).map(([extension]) => `.${extension}`);
      throw badUsage(`Cannot tell the language of ${file.path}. A solution's name ends in ${listed(endings, 'or')}.`);
    }
    return new FileRunner(game, { ...file, language }, workspaces[workspaces.push(new Workspace()) - 1], seconds);
  };
  try {
    const trusted = reference && runnerFor(reference, Math.max(timeLimit ?? 0, REFERENCE_SECONDS));
    return await job(runnerFor, { ...options, reference: trusted });
  } finally {
    await Promise.all(workspaces.map((workspace) => workspace.close()));
  }
}

/** A reference has to be right, not fast. */
const REFERENCE_SECONDS = 20;

export const judgeFile = (game: Game, file: SourceFile, fileOptions: FileOptions): Promise<FileResult> =>
  withRunners(game, fileOptions, async (runnerFor, options) => {
    const runner = runnerFor(file);
    return { ...(await judgeWith(game, runner, options)), form: runner.wholeProgram ? 'program' : 'function' };
  });

/** Writes the cases that a program would be judged on, in a new folder. */
export async function exportCases(game: Game, folder: string, fileOptions: FileOptions): Promise<Exported> {
  makeFolder(folder);
  const { suite, oracle } = await withRunners(game, fileOptions, (_, options) =>
    casesFor(game, { wholeProgram: true, isolated: !game.contest?.counted }, options),
  ).catch((error) => {
    rmdirSync(folder);
    throw error;
  });
  const tests = writeTests(game, folder, suite.cases, suite.smallest);
  const unanswered = suite.cases.filter(({ expected }) => expected === undefined).length;
  return { tests: tests.length, cases: tests.flat().length, unanswered, checkedBy: oracle.beyond?.by ?? null };
}
