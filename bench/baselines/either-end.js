// A recursion over typed arrays that calls the same moves and points: node either-end.js RULES_FILE < INPUT
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const rules = (await import(pathToFileURL(process.argv[2]))).default;
const row = readFileSync(0, 'utf8').trim().split(/\s+/).slice(1).map(Number);
const { start, moves, points } = rules.given(row);
const width = row.length + 1;
const [leads, known] = [new Float64Array(width * width), new Uint8Array(width * width)];

function lead(position) {
  const at = position[0] * width + position[1];
  if (known[at]) return leads[at];
  const all = moves(position);
  let best = all.length === 0 ? 0 : -Infinity;
  for (let i = 0; i < all.length; i++) best = Math.max(best, points(position, all[i]) - lead(all[i]));
  known[at] = 1;
  leads[at] = best;
  return best;
}

console.log(rules.answer({ score: lead(start) }, row));
