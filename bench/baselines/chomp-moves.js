// Calls moves once on each position of Chomp, and does nothing else: node chomp-moves.js RULES_FILE ROWS COLUMNS
import { pathToFileURL } from 'node:url';

const { moves } = (await import(pathToFileURL(process.argv[2]))).default;
const bar = Array(Number(process.argv[3])).fill(0);
let count = 0;

function visit(row, most) {
  if (row === bar.length) count += moves(bar).length;
  else
    for (let width = row === 0 ? 1 : 0; width <= most; width++) {
      bar[row] = width;
      visit(row + 1, width);
    }
}

visit(0, Number(process.argv[4]));
console.log(count);
