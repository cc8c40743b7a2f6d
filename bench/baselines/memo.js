// The search that people write by hand: node memo.js RULES_FILE POSITION_AS_JSON
import { pathToFileURL } from 'node:url';

const { moves } = (await import(pathToFileURL(process.argv[2]))).default;
const memo = new Map();

function wins(position) {
  const key = JSON.stringify(position);
  const known = memo.get(key);
  if (known !== undefined) return known;
  let result = false;
  for (const next of moves(position)) {
    if (!wins(next)) {
      result = true;
      break;
    }
  }
  memo.set(key, result);
  return result;
}

console.log(wins(JSON.parse(process.argv[3])));
