// The judge's cases as files, for a problem setter.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputText } from '../../load/contest.js';
import { badUsage, messageOf } from '../../rules/errors.js';
import type { Game } from '../../rules/game.js';
import type { Case } from '../answers.js';
import { batchesOf } from './batches.js';

/** With one case to a file, only so many of the smallest are written, and so many of the rest. */
const MOST_FILES = { smallest: 20, others: 60 };

function some<T>(all: readonly T[], most: number): T[] {
  const stride = Math.ceil(all.length / most);
  // The last are the largest, and all of those are kept.
  return all.filter((_, i) => (all.length - 1 - i) % stride === 0 || i >= all.length - most / 4);
}

export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw badUsage(
      `Cannot make the folder ${folder}: ${exists ? 'it exists already, and is never overwritten' : messageOf(error)}.`,
    );
  }
}

/** Gives the cases of each pair of files. */
export function writeTests(game: Game, folder: string, cases: readonly Case[], smallest: number): Case[][] {
  const known = cases.filter(({ expected }) => expected !== undefined);
  const tests = game.contest?.counted
    ? batchesOf(known, ({ args }) => args)
    : [
        ...known.slice(0, Math.min(smallest, MOST_FILES.smallest)),
        ...some(known.slice(MOST_FILES.smallest), MOST_FILES.others),
      ].map((one) => [one]);
  for (const [i, test] of tests.entries()) {
    const name = join(folder, String(i + 1).padStart(Math.max(2, String(tests.length).length), '0'));
    writeFileSync(
      `${name}.in`,
      inputText(
        game,
        test.map(({ args }) => args),
      ),
      { flag: 'wx' },
    );
    writeFileSync(`${name}.out`, test.map(({ expected }) => `${expected}\n`).join(''), { flag: 'wx' });
  }
  return tests;
}
