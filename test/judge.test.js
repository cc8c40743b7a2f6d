import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { games, solve } from '../dist/index.js';
import { judge } from '../dist/node.js';
import { checkArgs } from '../src/domain/validate.js';
import { builtIns, gameOf, registry } from '../src/games/registry.js';
import { describeThrow, loadSolution } from '../src/judge/javascript.js';
import { judgeWith } from '../src/judge/judge.js';
import { starterFor } from '../src/judge/starter.js';
import { limitsOf } from '../src/rules/game.js';
import { BIN, scratch, scratchFile, whowins } from './support/command.js';

/** A runner in this process. `load` is called afresh for each run. */
const inProcess = (load) => ({
  prepare: async () => undefined,
  async *run(cases) {
    const solution = load();
    for (const args of cases) {
      try {
        yield { value: solution(...structuredClone(args)) };
      } catch (error) {
        yield { failure: 'runtime-error', message: describeThrow(error) };
      }
    }
  },
});

const judged = (game, solution) =>
  judgeWith(
    game,
    inProcess(() => solution),
  );
const rightFor = (game) => loadSolution(game.lesson.code, game.problem.functions);

describe('the core', () => {
  test.each(builtIns().map((game) => [game.name, game]))(
    'accepts the lesson of %s, on valid cases',
    async (_, game) => {
      const [right, domain] = [rightFor(game), limitsOf(game)];
      const result = await judged(game, (...args) =>
        right(...(JSON.stringify(args).length < 999 ? checkArgs(domain, args) : args)),
      );
      expect(result).toMatchObject({ verdict: 'accepted', counterexample: null });
    },
  );

  test('tries every input of a small domain', async () => {
    const result = await judged(registry.divisor, (n) => n % 2 === 0 || n === 995);
    expect(result).toMatchObject({ cases: 995, counterexample: { input: { n: 995 }, expected: false, actual: true } });
    expect(result.counterexample.line.turns.at(-1).player).toBe('bob');
  });

  test('shrinks strings, integers and graphs', async () => {
    const smallest = async (game, wrong) => (await judged(game, wrong)).counterexample.input;
    expect(await smallest(registry.vowels, (s) => /[aeiou]/.test(s.slice(0, 999)))).toEqual({
      s: `${'b'.repeat(999)}a`,
    });
    expect(await smallest(registry['nim-game'], (n) => n % 4 > 0 || n > 70_000)).toEqual({ n: 70_004 });
    const right = rightFor(registry['cat-and-mouse']);
    const { graph } = await smallest(registry['cat-and-mouse'], (g) =>
      g.some((next) => next.length > 6) ? 9 : right(g),
    );
    expect(graph).toHaveLength(8);
  });

  test.each([2, 3])('rejects a chase that is called a draw after %in turns', async (turnsPerNode) => {
    const result = await judged(registry['cat-and-mouse'], (graph) => {
      const { answer, turns } = solve(games['cat-and-mouse'], { graph });
      return turns > turnsPerNode * graph.length ? 0 : answer;
    });
    expect(result).toMatchObject({ verdict: 'wrong-answer', counterexample: { actual: 0 } });
  });

  test('rejects a Sum Game solution that ignores which half is ahead', async () => {
    const result = await judged(registry['sum-game'], (num) => {
      let [gap, blanks] = [0, 0];
      for (const [i, sign] of [...num].entries()) {
        const side = 2 * i < num.length ? 1 : -1;
        if (sign === '?') blanks += side;
        else gap += side * Number(sign);
      }
      return Math.abs(gap) !== Math.abs(blanks) * 4.5;
    });
    expect(result).toMatchObject({ verdict: 'wrong-answer', counterexample: { expected: true } });
  });

  test('rejects a test for Fibonacci numbers that rounds', async () => {
    const isSquare = (x) => Number.isInteger(Math.sqrt(x));
    const result = await judged(registry['fibonacci-nim'], (n) => !isSquare(5 * n * n + 4) && !isSquare(5 * n * n - 4));
    expect(result).toMatchObject({ verdict: 'wrong-answer', counterexample: { expected: true } });
  });

  test('keeps the verdict while it shrinks', async () => {
    const result = await judged(registry.vowels, (s) =>
      s.length > 40 ? null.x : /[aeiou]/.test(s) && s !== 'b'.repeat(39),
    );
    expect([result.verdict, result.counterexample.input.s.length]).toEqual(['runtime-error', 41]);
  });

  test('names the earlier case that a failure depends on', async () => {
    const source =
      'let spoilt; function divisorGame(n) { spoilt ||= n === 20; return n % 2 === 0 || (!!spoilt && n > 30); }';
    const { counterexample, message } = await judgeWith(
      registry.divisor,
      inProcess(() => loadSolution(source, ['divisorGame'])),
    );
    expect(counterexample.input).toEqual({ n: 31 });
    expect(message).toContain('passes this input alone, but fails it after n = 20');
  });

  test('bounds the cases of a rules file by search', async () => {
    const game = gameOf({ input: { n: { type: 'int', min: 0 } }, moves: (n) => [n - 1, n - 2].filter((m) => m >= 0) });
    expect((await judged(game, (n) => n % 3 > 0)).verdict).toBe('accepted');
    expect((await judged(game, (n) => n % 3 > 0 || n > 5000)).counterexample.input).toEqual({ n: 5001 });
  });

  test.each([
    'var f = function (n) { return n + 1; };',
    'export const f = (n) => n + 1',
    'export default (n) => n + 1',
    'export default class Solution { calls = 0; f(n) { return n + ++this.calls; } }',
    'module.exports = function (n) { return n + 1; };',
    'module.exports = { f(n) { return n + 1; } };',
    'exports.f = (n) => n + 1; // done',
  ])('loads %s', (source) => {
    const solution = loadSolution(source, ['f']);
    expect([solution(1), solution(1)]).toEqual([2, 2]);
  });

  test("names the user's line", async () => {
    const fault = (source) => (async () => loadSolution(source, ['f'])())().catch(describeThrow);
    expect(await fault('\nexport function f() {\n  null.x;\n}')).toMatch(/^TypeError on line 3/);
    expect(await fault('\nlet = = 1')).toContain('line 2');
    expect(await fault('function g() {}')).toContain('no function called f');
  });
});

function needing(tool) {
  const found = spawnSync(tool, ['--version']).status === 0;
  return (title, check) =>
    test.concurrent(title, async (context) => {
      if (!found && process.env.CI === 'true') throw new Error(`${tool} is not on PATH, and CI may skip no language.`);
      if (!found) console.warn(`Skipped "${title}": ${tool} is not on PATH.`);
      context.skip(!found, `${tool} is not on PATH`);
      await check();
    });
}

describe('languages', () => {
  const rules = {
    input: {
      rows: {
        type: 'list',
        of: { type: 'list', of: { type: 'int', min: -1, max: 0 }, maxLength: 2 },
        minLength: 1,
        maxLength: 2,
      },
      word: { type: 'string', alphabet: 'a ', maxLength: 2 },
      n: { type: 'int', min: 2 ** 40, max: 2 ** 40 + 1 },
    },
    moves: () => [],
    result: ([rows, word, n]) => ((rows[0].length + word.length + n + (rows.at(-1)[0] ?? 0)) % 2 ? 'alice' : 'bob'),
  };
  const sum = (length, size, first) => `return (${length} + ${size} + n + ${first}) % 2 == 1`;
  const script = `console.log(n); ${sum('rows[0].length', 'word.length', '(rows.at(-1)[0] ?? 0)')};`;
  for (const [language, extension, tool, body] of [
    ['javascript', 'js', process.execPath, script],
    ['typescript', 'ts', process.execPath, script],
    ['python', 'py', 'python3', `print(inf, Counter(word)); ${sum('len(rows[0])', 'len(word)', 'sum(rows[-1][:1])')}`],
    [
      'c',
      'c',
      'gcc',
      `puts(word); ${sum('rowsColSize[0]', 'strlen(word)', '(rowsColSize[rowsSize - 1] ? *rows[rowsSize - 1] : 0)')};`,
    ],
    [
      'cpp',
      'cpp',
      'g++',
      `cout << n; ${sum('rows[0].size()', 'word.size()', '(rows.back().size() ? rows.back()[0] : 0)')};`,
    ],
    [
      'java',
      'java',
      'javac',
      `System.out.print(n); ${sum('rows[0].length', 'word.length()', 'Arrays.stream(rows[rows.length - 1]).limit(1).sum()')};`,
    ],
  ]) {
    needing(tool)(`a filled-in ${language} starter gets every kind of input`, async () => {
      const source = starterFor(gameOf(rules), language).replace(/pass$|(?<=\{\n)$/m, body);
      const result = await judge(rules, scratchFile(`a b;$(c).${extension}`, source));
      expect(result).toMatchObject({ verdict: 'accepted', cases: 784, form: 'function' });
    });
  }

  const fails = (tool, game, name, source, verdict, input, message = '', options = {}) =>
    needing(tool)(`${name} gets ${verdict}`, async () => {
      const result = await judge(games[game], scratchFile(name, source), options);
      expect(result).toMatchObject({ verdict, counterexample: input && { input } });
      expect(result.message ?? '').toContain(message);
    });
  const { execPath } = process;
  const reader = `#include <stdio.h>\n#include <string.h>\nchar s[256];
    int main() { fgets(s, 256, stdin); printf(" %s\\r\\n", strpbrk(s, "aeiou") ? "True" : "FALSE"); }`;
  fails('gcc', 'vowels', 'buffer.c', reader, 'wrong-answer', { s: `${'b'.repeat(254)}a` });
  fails(
    'gcc',
    'divisor',
    'flood.c',
    'int puts(); int main() { for (;;) puts("true"); }',
    'runtime-error',
    { n: 1 },
    '1 MB',
  );
  fails('gcc', 'divisor', 'open.c', '\nbool divisorGame(int n) { return n', 'compile-error', null, 'open.c:2');
  fails(
    'python3',
    'divisor',
    'raises.py',
    'def divisorGame(n):\n  return [0, False][n]',
    'runtime-error',
    { n: 2 },
    'raises.py, line 2',
  );
  fails(
    'javac',
    'divisor',
    'Throws.java',
    'package a;\npublic class Solution {\n boolean divisorGame(int n) { return 0 / (n - 2) > 0; } }',
    'runtime-error',
    { n: 2 },
    'Throws.java:3',
  );
  fails(
    execPath,
    'divisor',
    'quits.js',
    'divisorGame = (n) => n > 1 && process.exit()',
    'runtime-error',
    { n: 2 },
    'exited',
  );
  fails(
    execPath,
    'divisor',
    'spins.js',
    'function divisorGame(n) { while (n > 1); return false; }',
    'time-limit',
    { n: 2 },
    '',
    { timeLimit: 0.3 },
  );

  const counter = `public class Main { static int runs; public static void main(String[] args) {
    System.out.println(new java.util.Scanner(System.in).nextInt() % 2 == runs++ || runs > 1); } }`;
  needing('javac')('a Java program starts afresh on each case', async () => {
    const result = await judge(games.divisor, scratchFile('Main.java', counter));
    expect(result).toMatchObject({ verdict: 'accepted', cases: 1000, form: 'program' });
  });

  needing('python3')('a main() that prompts leaves the function to be judged, however deep it recurses', async () => {
    const source = `class Solution:
    @cache
    def divisorGame(self, n, depth=50000):
        return self.divisorGame(n, depth - 1) if depth and n == 9 else n % 2 == 0
if __name__ == "__main__":
    print(Solution().divisorGame(int(input("n? "))))`;
    const result = await judge(games.divisor, scratchFile('both.py', source));
    expect(result).toMatchObject({ verdict: 'accepted', form: 'function' });
  });
});

describe('the command', () => {
  test('writes a starter once', () => {
    const args = ['judge', '877', '--starter', 'c++', join(scratch, 'starter.cpp')];
    expect([whowins(args).status, whowins(args).status]).toEqual([0, 2]);
    expect(readFileSync(args[4], 'utf8')).toContain('bool stoneGame(vector<int>& piles)');
  });

  test('shows a failing program what it was given', () => {
    const source = `const [x, y] = require('fs').readFileSync(0, 'utf8').split(' '); console.log(y.trim());`;
    expect(whowins(['judge', 'coin-game', scratchFile('one-line.cjs', source)]).stdout).toContain(
      'Standard input\n  1\n  1\n',
    );
  });

  test.each([[['mine.py']], [['mine.js', 'vowels']]])('asks for the game before the file in %j', (words) => {
    const { status, stderr } = whowins(['judge', ...words]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`whowins judge vowels ${words[0]}`)]);
  });

  test('names a missing toolchain', () => {
    const path = scratchFile('lone.c', 'bool divisorGame(int n) { return 1; }');
    const { status, stderr } = whowins(['judge', 'divisor', path], { env: { PATH: scratch } });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Install a C compiler')]);
  });

  test.each(['SIGINT', 'SIGTERM'])('leaves nothing behind on %s', async (signal) => {
    const [temporary, marker] = [mkdtempSync(join(scratch, 'tmp-')), join(scratch, signal)];
    const source = `function divisorGame() {
      const { pid } = require('child_process').spawn('sleep', ['60']);
      require('fs').writeFileSync(${JSON.stringify(marker)}, JSON.stringify([pid, process.pid]));
      for (;;);
    }`;
    const args = [BIN, 'judge', 'divisor', scratchFile('stuck.js', source), '--time-limit', '50'];
    const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: temporary } });
    const pids = await vi.waitFor(() => JSON.parse(readFileSync(marker, 'utf8')), 30_000);
    child.kill(signal);
    await once(child, 'exit');
    expect(readdirSync(temporary)).toEqual([]);
    const isAlive = (pid) => existsSync(`/proc/${pid}`) && !/\) [ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 30_000);
  });
});
