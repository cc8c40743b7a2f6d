import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { agree, measure, medians, node, scratch } from '../measure.js';
import { above, atMost } from '../report.js';

export const title = 'a right Divisor solution on all 1,000 inputs, beyond its compile time';

const C_FUNCTION = 'bool divisorGame(int n) { return n % 2 == 0; }\n';
const C_MAIN = 'int main(void) { int n; scanf("%d", &n); puts(divisorGame(n) ? "true" : "false"); }\n';
const JS_FUNCTION = 'function divisorGame(n) { return n % 2 === 0; }\n';
const JS_MAIN = "console.log(divisorGame(Number(require('fs').readFileSync(0, 'utf8'))));\n";

function file(name, text) {
  writeFileSync(scratch(name), text);
  return scratch(name);
}

function judged(path) {
  const run = node(['dist/whowins.cjs', 'judge', 'divisor', path, '--json']);
  const { verdict, cases } = JSON.parse(run.output);
  agree(path, `${verdict} ${cases}`, 'accepted 1000');
  return run;
}

/** As local testing tools work. The time for `count` cases is scaled to 1,000. */
function oneProcessEach(count, program, ...args) {
  let total = 0;
  for (let n = 1; n <= count; n++) {
    const { seconds, output } = measure(program, args, { input: file('case', `${n}\n`) });
    agree(`n = ${n}`, output, String(n % 2 === 0));
    total += seconds;
  }
  return (total * 1000) / count;
}

export function run(report) {
  const [script] = medians(5, () => judged(file('function.js', JS_FUNCTION)));
  const scriptEach = oneProcessEach(100, process.execPath, file('program.cjs', JS_FUNCTION + JS_MAIN));
  report.time('JavaScript, against 2 s', script.seconds, 2, atMost(1));
  report.speed('  against a process per case (from 100 cases)', script.seconds, scriptEach, above(1));

  if (spawnSync('gcc', ['--version']).error) return report.skip('C', 'gcc is not on PATH');
  const program = file('program.c', `#include <stdbool.h>\n#include <stdio.h>\n${C_FUNCTION}${C_MAIN}`);
  const [whole, compiling] = medians(
    5,
    () => judged(file('function.c', C_FUNCTION)),
    () => measure('gcc', ['-O1', program, '-o', scratch('program')]),
  );
  const seconds = whole.seconds - compiling.seconds;
  report.time('C, against 2 s', seconds, 2, atMost(1));
  report.speed('  against a process per case', seconds, oneProcessEach(1000, scratch('program')), above(1));
}
