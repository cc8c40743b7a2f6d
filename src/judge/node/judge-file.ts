import { extname } from 'node:path';
import { listed } from '../../common/text.js';
import { badUsage } from '../../rules/errors.js';
import type { Game } from '../../rules/game.js';
import { EXTENSIONS, findLanguage } from '../../rules/languages.js';
import { type JudgeOptions, type JudgeResult, judgeWith } from '../judge.js';
import { FileRunner } from './file-runner.js';
import { Workspace } from './workspace.js';

export interface FileOptions extends JudgeOptions {
  /** Seconds for one case. The default depends on the language. */
  readonly timeLimit?: number;
}

export interface FileResult extends JudgeResult {
  /** What the file was taken for. */
  readonly form: 'function' | 'program';
}

export async function judgeFile(game: Game, path: string, source: string, options: FileOptions): Promise<FileResult> {
  const language = findLanguage(extname(path).slice(1));
  if (!language) {
    const endings = Object.values(EXTENSIONS).map(([extension]) => `.${extension}`);
    throw badUsage(`Cannot tell the language of ${path}. A solution's name ends in ${listed(endings, 'or')}.`);
  }
  if (options.timeLimit !== undefined && !(options.timeLimit > 0))
    throw badUsage('The time limit must be a positive number of seconds.');
  const workspace = new Workspace();
  try {
    const runner = new FileRunner(game, { path, source, language }, workspace, options.timeLimit);
    return { ...(await judgeWith(game, runner, options)), form: runner.wholeProgram ? 'program' : 'function' };
  } finally {
    await workspace.close();
  }
}
