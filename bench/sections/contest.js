import { writeFileSync } from 'node:fs';
import { agree, medians, node, scratch, solve } from '../measure.js';
import { atMost } from '../report.js';

export const title = "problems at a contest's size, against scripts written for each";

/** A file with the length, and then that many numbers from 1 to a billion. */
function fileOf(length) {
  const numbers = [1];
  while (numbers.length < length) numbers.push((numbers.at(-1) * 48_271) % 999_999_937);
  writeFileSync(scratch(`${length}.in`), `${length}\n${numbers.join(' ')}\n`);
  return { input: scratch(`${length}.in`) };
}

export function run(report) {
  const heaps = fileOf(200_000);
  const [read, bare] = medians(
    7,
    () => solve(['nim', '--format', 'n; piles[n]', '--answer'], heaps),
    () => node(['bench/baselines/nim.js'], heaps),
  );
  agree('Nim', read.output, bare.output);
  report.time('Nim on 200,000 heaps, 2 MB', read.seconds, bare.seconds, atMost(3));

  const row = fileOf(5000);
  const [searched, recursion] = medians(
    3,
    () => solve(['examples/either-end.js', '--answer'], row),
    () => node(['bench/baselines/either-end.js', 'examples/either-end.js'], row),
  );
  agree('either end', searched.output, recursion.output);
  report.time('either end of a row of 5,000', searched.seconds, recursion.seconds, atMost(2));
  report.memory('  peak memory', searched.bytes, recursion.bytes);

  const [whole, calls] = medians(
    3,
    () => solve(['bench/games/chomp-arrays.js', 11, 11, '--full', '--json']),
    () => node(['bench/baselines/chomp-moves.js', 'bench/games/chomp-arrays.js', 11, 11]),
  );
  report.time('all of Chomp 11×11, against its moves alone', whole.seconds, calls.seconds, atMost(3));
}
