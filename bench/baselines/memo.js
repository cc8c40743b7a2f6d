// The search that a good contestant writes, which tries the smallest positions first:
// node memo.js RULES_FILE POSITION_AS_JSON
import { pathToFileURL } from 'node:url';

const { moves } = (await import(pathToFileURL(process.argv[2]))).default;
const memo = new Map();

function sizeOf(position) {
  let size = 0;
  for (let i = 0; i < position.length; i++) size += typeof position === 'string' ? position.charCodeAt(i) : position[i];
  return size;
}

function wins(position) {
  const key = typeof position === 'string' ? position : position.join();
  let result = memo.get(key);
  if (result === undefined) {
    const sized = Array.from(moves(position), (next) => ({ next, size: sizeOf(next) }));
    result = sized.sort((a, b) => a.size - b.size).some(({ next }) => !wins(next));
    memo.set(key, result);
  }
  return result;
}

console.log(wins(JSON.parse(process.argv[3])));
