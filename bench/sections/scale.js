import { agree, solve } from '../measure.js';
import { above, atMost } from '../report.js';

export const title = 'the whole game graph, against the same game with a tenth of the moves';

const [SMALL, LARGE] = [1328, 4200];
const MAP_ENTRIES = 2 ** 24;

function searchGrid(keys, n) {
  const result = solve([`bench/games/grid-${keys}.js`, n, '--full', '--json', '--max-seconds', 600]);
  const { winner, turns } = JSON.parse(result.output);
  agree(`the grid of ${n}`, `${winner} in ${turns}`, `bob in ${2 * (n - 1)}`);
  return result;
}

export function run(report) {
  // The turns need every position, so the size of the search is known exactly.
  const movesIn = (n) => 2 * n * (n - 1);
  report.count('moves examined', movesIn(LARGE), movesIn(SMALL));
  report.count('positions, against the most that a Map holds', LARGE ** 2, MAP_ENTRIES, above(1));
  for (const keys of ['dense', 'hashed']) {
    const [small, large] = [searchGrid(keys, SMALL), searchGrid(keys, LARGE)];
    report.time(`${keys} keys`, large.seconds, small.seconds, atMost(10));
    report.memory('  peak memory', large.bytes, small.bytes, atMost(10));
  }
}
