import { agree, measure, medians } from '../measure.js';
import { atMost } from '../report.js';

export const title = 'one small question';

export function run(report) {
  const [ours, bare] = medians(
    41,
    () => measure(process.execPath, ['dist/whowins.cjs', 'solve', 'divisor', '2']),
    () => measure(process.execPath, ['-e', '0']),
  );
  agree('n = 2', /\w+(?= wins)/.exec(ours.output)?.[0], 'Alice');
  report.time('solve divisor 2, against node -e 0', ours.seconds, bare.seconds, atMost(2));
}
