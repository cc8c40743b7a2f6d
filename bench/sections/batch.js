import { writeFileSync } from 'node:fs';
import { agree, medians, node, scratch, solve } from '../measure.js';
import { atLeast, atMost } from '../report.js';

export const title = 'Divisor cases from standard input, with --answer';

export function run(report) {
  const lines = Array.from({ length: 1_000_000 }, (_, i) => `${1 + ((i * i + 7 * (i >> 3)) % 1000)}\n`).join('');
  const [million, tenMillion] = [scratch('million'), scratch('ten-million')];
  writeFileSync(million, lines);
  writeFileSync(tenMillion, lines.repeat(10));

  const [ours, script] = medians(
    7,
    () => solve(['divisor', '--answer'], { input: million }),
    () => node(['bench/baselines/divisor-batch.js'], { input: million }),
  );
  agree('a million cases', ours.output, script.output);
  report.speed('a million, against read, split and map', ours.seconds, script.seconds, atLeast(1));
  report.memory('  peak memory', ours.bytes, script.bytes);

  const large = solve(['divisor', '--answer'], { input: tenMillion });
  agree('ten million cases', large.output, Array(10).fill(script.output).join('\n'));
  // "The same", give or take the garbage collector's timing.
  report.memory('ten million, against one million', large.bytes, ours.bytes, atMost(1.1));
  report.memory('ten million, against 150 MB', large.bytes, 150e6, atMost(1));
}
