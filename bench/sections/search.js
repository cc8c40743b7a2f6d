import { agree, node, solve } from '../measure.js';
import { atLeast, atMost } from '../report.js';

export const title = 'the winner, against a Map memo with joined keys that tries the smallest positions first';

const PINS = 'x'.repeat(22);
const PADDED = `${'o'.repeat(10)}${'x'.repeat(20)}`;
const WORD = 'abbabaabbaababbabaababbaabbaba';

const TARGETS = { speed: atLeast(4), memory: atMost(0.5) };

const CASES = [
  { label: 'Chomp 10×13', file: 'chomp.js', input: [10, 13], position: Array(10).fill(13) },
  { label: 'Chomp 11×13', file: 'chomp.js', input: [11, 13], position: Array(11).fill(13) },
  // Bob wins this one, so neither search can be lucky with its first move.
  { label: 'square heaps 110, 111, 112', file: 'square-heaps.js', input: [110, 111, 112], position: [110, 111, 112] },
  { label: 'a row of 22 pins (dense keys)', file: 'pins.js', input: [PINS], position: PINS },
  { label: 'palindromes in 30 letters (hashed keys)', file: 'palindromes.js', input: [WORD], position: WORD },
  { label: '10 gaps and 20 pins (hashed keys)', file: 'pins.js', input: [PADDED], position: PADDED },
];

export function run(report) {
  for (const { label, file, input, position } of CASES) {
    const ours = solve([`examples/${file}`, ...input, '--answer']);
    const byHand = node(['bench/baselines/memo.js', `examples/${file}`, JSON.stringify(position)]);
    agree(label, ours.output, byHand.output);
    report.speed(label, ours.seconds, byHand.seconds, TARGETS.speed);
    report.memory('  peak memory', ours.bytes, byHand.bytes, TARGETS.memory);
  }
}
