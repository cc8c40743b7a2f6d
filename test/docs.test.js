// Runs the examples in README.md and docs/, each page in a folder of its own, from top to bottom.
// - A block whose first line is a comment with just a file name is written to that file.
// - In a `console` block, each whowins command is run. The lines under it must be in its output, with none between
//   them except at a line of "...".
// - A `js` block that imports from 'whowins' is run, and must not throw. A comment after a line gives its value, or what
//   it logs.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { BIN, ROOT, scratch } from './support/command.js';

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md') && existsSync(join(ROOT, page)),
);

/** The whowins commands of a transcript, without any setup before them. `web` is left out because it never ends. */
function commandsIn(block) {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => {
      const [typed, ...shown] = entry.trimEnd().split('\n');
      const command = typed.replace(/^(?:(?:git|cd|npm) [^&]*&& *)+/, '').replaceAll('npx whowins', 'whowins');
      return { command, shown };
    })
    .filter(({ command }) => /(?:^|\| *)whowins\b(?! web\b)/.test(command));
}

function appearsIn(output, shown) {
  const framed = (lines) => `\n${lines.map((line) => `${line.trimEnd()}\n`).join('')}`;
  const text = framed(output.split('\n'));
  let at = 0;
  return framed(shown)
    .split(/(?<=\n) *\.\.\.(?=\n)/)
    .every((stretch) => {
      const found = text.indexOf(stretch, at);
      at = found + stretch.length - 1;
      return found >= 0;
    });
}

const ASSERT = "import assert from 'node:assert'; import { format } from 'node:util';\n";

const withAssertions = (block) =>
  ASSERT +
  block.replace(/^(\S.*); \/\/ (.*)$/gm, (_, code, shown) =>
    code.startsWith('console.log(')
      ? `assert.equal(${code.replace('console.log', 'format')}, ${JSON.stringify(shown)});`
      : `assert.deepStrictEqual(${code}, ${shown});`,
  );

test('a result in a comment becomes an assertion', () => {
  expect(withAssertions('f(1); // [2]\ng();')).toBe(`${ASSERT}assert.deepStrictEqual(f(1), [2]);\ng();`);
});

test('lines are skipped only where the page says so', () => {
  const appears = (shown) => appearsIn('a\nb\nc\nd\n', shown.split(' '));
  expect(['a b', 'b c', 'a ... d', 'a ... b', '... c ...'].filter((shown) => !appears(shown))).toEqual([]);
  expect(['a c', 'b ... a', 'a ... a', 'e'].filter(appears)).toEqual([]);
});

describe.each(pages)('%s', (page) => {
  const folder = join(scratch, page.replace('/', '-'));
  const bin = join(folder, 'node_modules/.bin');
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  const run = (program, ...args) => spawnSync(program, args, { cwd: folder, env, encoding: 'utf8', timeout: 55_000 });

  beforeAll(() => {
    mkdirSync(bin, { recursive: true });
    symlinkSync(BIN, join(bin, 'whowins'));
    symlinkSync(ROOT, join(folder, 'node_modules/whowins'), 'junction');
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    if (existsSync(join(ROOT, 'examples')))
      cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  });

  const text = readFileSync(join(ROOT, page), 'utf8');

  test('closes every block that it opens', () => expect((text.match(/^```/gm) ?? []).length % 2).toBe(0));

  const files = new Map();
  for (const { 1: language, 2: block, index } of text.matchAll(/^```(\S*)\n(.*?)^```$/gms)) {
    const name = /^(?:\/\/|#) ([\w-]+\.\w+)\n/.exec(block)?.[1];
    if (name) files.set(name, block);
    const filesSoFar = [...files];
    const example = (title, check) =>
      test(title, () => {
        for (const [file, content] of filesSoFar) writeFileSync(join(folder, file), content);
        check();
      });

    for (const { command, shown } of language === 'console' ? commandsIn(block) : []) {
      example(command, () => {
        const { stdout, error } = run('bash', '-c', `exec 2>&1\n${command}`);
        expect(error).toBeUndefined();
        expect(appearsIn(stdout, shown), `The page shows\n${shown.join('\n')}\nbut it prints\n${stdout}`).toBe(true);
        if (shown.length === 0) expect(stdout).not.toMatch(/^error: /m);
      });
    }

    if (language === 'js' && /\bfrom ['"]whowins(?:\/\w+)?['"]/.test(block)) {
      example(`the code on line ${text.slice(0, index).split('\n').length}`, () => {
        writeFileSync(join(folder, 'docs-example.mjs'), withAssertions(block));
        const { status, stderr } = run(process.execPath, 'docs-example.mjs');
        expect(status, stderr).toBe(0);
      });
    }
  }
});
