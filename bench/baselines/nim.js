// Nim on one case of a contest's file, as barely as it can be written.
import { readFileSync } from 'node:fs';

const words = readFileSync(0, 'utf8').split(/\s+/);
let total = 0;
for (let i = 1; i <= words[0]; i++) total ^= words[i];
console.log(total !== 0);
