import { agree, medians, solve } from '../measure.js';
import { above, atMost } from '../report.js';

export const title = 'the whole game graph, against the same game with a tenth of the moves';

const [ROWS, COLUMNS] = [176_400, 100];
const MAP_ENTRIES = 2 ** 24;

function searchGrid(keys, rows) {
  const result = solve([`bench/games/grid-${keys}.js`, rows, COLUMNS, '--full', '--json', '--max-seconds', 600]);
  const { winner, turns } = JSON.parse(result.output);
  agree(`the grid of ${rows} rows`, `${winner} in ${turns}`, `bob in ${rows + COLUMNS - 2}`);
  return result;
}

export function run(report) {
  // The turns need every position, so the size of the search is known exactly.
  const movesIn = (rows) => 2 * rows * COLUMNS - rows - COLUMNS;
  report.count('moves examined', movesIn(ROWS), movesIn(ROWS / 10));
  report.count('positions, against the most that a Map holds', ROWS * COLUMNS, MAP_ENTRIES, above(1));
  for (const keys of ['dense', 'hashed']) {
    const [small] = medians(3, () => searchGrid(keys, ROWS / 10));
    const large = searchGrid(keys, ROWS);
    report.time(`${keys} keys`, large.seconds, small.seconds, atMost(10));
    report.memory('  peak memory', large.bytes, small.bytes, atMost(10));
  }
}
