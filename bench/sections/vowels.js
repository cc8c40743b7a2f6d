import { readFileSync, writeFileSync } from 'node:fs';
import { doesAliceWin } from '../../dist/index.js';
import { agree, measure, medians, scratch } from '../measure.js';
import { atLeast } from '../report.js';

export const title = 'doesAliceWin on 100,000 letters, for one call';

function usual(s) {
  for (const letter of s) if ('aeiou'.includes(letter)) return true;
  return false;
}

/** What the lesson teaches. Unlike doesAliceWin, it checks nothing, and so can stop at the first vowel. */
const taught = (s) => /[aeiou]/.test(s);

function timeCalls(solution, s) {
  const CALLS = 50;
  let wins = 0;
  const began = performance.now();
  for (let i = 0; i < CALLS; i++) if (solution(s)) wins++;
  return { seconds: (performance.now() - began) / 1000 / CALLS, output: String(wins > 0) };
}

function compare(report, label, s) {
  const input = scratch('letters');
  writeFileSync(input, s);
  const text = readFileSync(input, 'latin1');
  const [ours, loop, pattern] = medians(
    9,
    () => timeCalls(doesAliceWin, text),
    () => timeCalls(usual, text),
    () => timeCalls(taught, text),
  );
  agree(label, ours.output, loop.output);
  report.speed(`${label}, against for…of with includes`, ours.seconds, loop.seconds, atLeast(10));
  agree(label, ours.output, pattern.output);
  report.speed(`${label}, against /[aeiou]/.test(s)`, ours.seconds, pattern.seconds, atLeast(1));

  const program = scratch('vowels');
  try {
    measure('cc', ['-O2', '-o', program, 'bench/baselines/vowels.c']);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    return report.skip(`${label}, against C`, 'there is no "cc" on the PATH');
  }
  const [c] = medians(5, () => {
    const [output, seconds] = measure(program, [], { input }).output.split(' ');
    return { output, seconds: Number(seconds) };
  });
  agree(label, ours.output, c.output);
  report.speed(`${label}, against a C loop at -O2`, ours.seconds, c.seconds, atLeast(1));
}

export function run(report) {
  const consonants = 'bcdfghjklmnpqrstvwxyz';
  let seed = 1;
  const letters = Array.from({ length: 100_000 }, () => {
    seed = (seed * 48271) % 2147483647;
    return consonants[seed % consonants.length];
  });
  compare(report, 'random consonants', letters.join(''));
  // The best case for C, whose branches are then all predicted.
  compare(report, 'one letter repeated', 'b'.repeat(100_000));
  compare(report, 'an early vowel', letters.with(2, 'e').join(''));
}
