// Reads, splits and maps, and checks nothing.
import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
console.log(lines.map((line) => (Number(line) % 2 === 0 ? 'true' : 'false')).join('\n'));
