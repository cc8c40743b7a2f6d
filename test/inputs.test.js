import { describe, expect, test } from 'vitest';
import { seeded } from '../src/common/random.ts';
import { countInputs, declaredInputs, firstInputs, sizeOfArgs } from '../src/domain/enumerate.ts';
import { extremeInputs, randomInput, Sampler } from '../src/domain/sample.ts';
import { shrink, smallerInputs } from '../src/domain/shrink.ts';
import { checkArgs } from '../src/domain/validate.ts';
import { INT, listOf } from './support/samples.js';

const between = (min, max) => ({ type: 'int', min, max });
const letters = { type: 'string', alphabet: 'abc', minLength: 1 };

describe('enumeration', () => {
  test.each([
    [{ n: between(-2, 4) }, 7],
    [{ n: between(-9, -5) }, 5],
    [{ a: between(1, 3), b: between(5, 6) }, 6],
    [{ s: { ...letters, maxLength: 3 } }, 39],
    [{ xs: listOf(between(1, 3), { maxLength: 3 }), k: between(0, 1) }, 80],
    [{ rows: listOf(listOf(between(0, 1), { maxLength: 2 }), { minLength: 1, maxLength: 2 }) }, 56],
  ])('gives each input of %j once, smallest first', (input, count) => {
    const domain = { input };
    const all = [...declaredInputs(domain)];
    expect([all.length, new Set(all.map((args) => JSON.stringify(args))).size, countInputs(domain)]).toEqual([
      count,
      count,
      count,
    ]);
    for (const args of all) expect(checkArgs(domain, args)).toEqual(args);
    const sizes = all.map((args) => sizeOfArgs(domain, args));
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  });

  test('starts an endless domain at zero', () => {
    const domain = { input: { n: { type: 'int' } } };
    expect(countInputs(domain)).toBe(Infinity);
    expect([...firstInputs(domain, 5)].flat()).toEqual([0, 1, -1, 2, -2]);
  });

  test('asks valid(), and gives up on one that refuses everything', () => {
    expect([...firstInputs({ input: { n: INT }, valid: (n) => n % 3 === 1 }, 3)].flat()).toEqual([1, 4, 7]);
    expect([...firstInputs({ input: { n: INT }, valid: () => false }, 3)]).toEqual([]);
  });
});

const twoLists = {
  input: { a: listOf(between(1, 99), { minLength: 1 }), b: listOf(between(1, 99), { minLength: 1 }) },
  valid: (a, b) => a.length === b.length,
};

describe('random inputs and their shrinks', () => {
  test.each([
    { input: { n: between(-50, -3), m: between(7) } },
    { input: { s: { ...letters, minLength: 2, maxLength: 9 } } },
    { input: { graph: listOf(listOf(INT, { minLength: 1 }), { minLength: 2 }) } },
    twoLists,
  ])('are valid, and repeat with the seed: $input', (domain) => {
    for (let seed = 0; seed < 6; seed++) {
      const draw = () => randomInput(domain, seeded(seed), { magnitude: 100, length: 8 });
      const args = draw();
      expect(draw()).toEqual(checkArgs(domain, args));
      for (const smaller of smallerInputs(domain, args)) {
        expect(sizeOfArgs(domain, checkArgs(domain, smaller))).toBeLessThanOrEqual(sizeOfArgs(domain, args));
        expect(JSON.stringify(smaller)).not.toBe(JSON.stringify(args));
      }
    }
  });
});

test('random inputs grow to their reach, and shrink back when they cost too much', () => {
  const sampler = new Sampler({ input: { n: INT } }, seeded(1), { reach: { magnitude: 1e6, length: 0 }, draws: 100 });
  const largest = (count) => Math.max(...Array.from({ length: count }, () => sampler.next()[0]));
  expect(largest(10)).toBeLessThan(20);
  expect(largest(200)).toSatisfy((n) => n > 5e5 && n <= 1e6);
  for (let i = 0; i < 10; i++) sampler.retreat();
  expect(largest(10)).toBeLessThan(20);
});

test('extreme inputs are valid, and reach every bound', () => {
  const domain = { input: { xs: listOf(between(-3, 9), { minLength: 1, maxLength: 4 }), k: between(2, 50) } };
  const all = extremeInputs(domain, seeded(1)).map((args) => checkArgs(domain, args));
  expect(all).toEqual(
    expect.arrayContaining([
      [[9, 9, 9, 9], 50],
      [[-3], 50],
      [[9, 9, 9, 9], 2],
    ]),
  );
});

describe('shrinking', () => {
  const smallestOf = async (domain, args, fails) => {
    const firstFailure = (inputs) => {
      for (const smaller of inputs) if (fails(...smaller)) return { args: smaller };
    };
    return (await shrink(domain, { args }, firstFailure)).args;
  };

  test.each([
    ['a threshold', { input: { n: INT } }, [987_654], (n) => n > 100, [101]],
    ['a parity', { input: { n: INT } }, [987_654], (n) => n > 10 && n % 2 === 0, [12]],
    ['equal numbers', { input: { a: INT, b: INT } }, [500, 500], (a, b) => a === b && a > 2, [3, 3]],
    ['one letter', { input: { s: letters } }, [`${'b'.repeat(5000)}cab`], (s) => s.includes('c'), ['c']],
    [
      'lists of one length',
      twoLists,
      [
        [5, 70, 9],
        [8, 8, 8],
      ],
      (a) => a.some((x) => x >= 50),
      [[50], [1]],
    ],
  ])('finds the smallest input for %s', async (_name, domain, args, fails, smallest) => {
    expect(await smallestOf(domain, args, fails)).toEqual(smallest);
  });
});
