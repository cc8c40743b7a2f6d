import { expect, test } from 'vitest';
import { firstInputs } from '../src/domain/enumerate.ts';
import { Budget } from '../src/engine/budget.ts';
import { toJavaScript } from '../src/expr/javascript.ts';
import { Learner } from '../src/fit/learner.ts';
import { findPeriod } from '../src/fit/periodic.ts';
import { INT, listOf } from './support/samples.js';

function learned(input, truth, { provableOnly = false, budget = Budget.of(1e9) } = {}) {
  const examples = Array.from(firstInputs({ input }, 2000), (args) => ({ args, label: truth(...args) }));
  const guess = new Learner(input).learn(examples, { provableOnly, budget });
  return guess && toJavaScript(guess.formula, Object.keys(input));
}

const PAIR = { a: INT, b: INT };

test.each([
  ['n % 2 === 1', { n: INT }],
  ['![0, 2].includes(n % 7)', { n: INT }],
  ['n !== 1 && n % 4 !== 0', { n: INT }],
  ['a % 3 !== b % 3', PAIR],
  ['Math.abs(a - b) > 1', PAIR],
  ['/[aeiou]/.test(s)', { s: { type: 'string' } }],
  ['xs.length % 2 === 0', { xs: listOf(INT) }],
])('%s is found, or a formula as short', (text, input) => {
  const truth = new Function(...Object.keys(input), `return ${text}`);
  expect(learned(input, truth).length).toBeLessThanOrEqual(text.length + 4);
});

test('helpers are used, unless the formula must be provable', () => {
  const isPower = (n) => n > 0 && (n & (n - 1)) === 0;
  expect(learned({ n: INT }, isPower)).toBe('isPower(n, 2)');
  expect(learned({ n: INT }, isPower, { provableOnly: true }) ?? 'none').not.toMatch(/isPower/);
});

test('the same examples cost the same steps', () => {
  const budgets = [Budget.of(1e9), Budget.of(1e9)];
  for (const budget of budgets) learned(PAIR, (a, b) => a > 2 * b, { budget });
  expect(budgets[0].spent).toBeGreaterThan(0);
  expect(budgets[0].spent).toBe(budgets[1].spent);
});

test('a period needs three rounds and half of the table', () => {
  const entries = (count) => Array.from({ length: count }, (_, n) => [n, n < 30 ? -n - 1 : n % 5]);
  expect(findPeriod(entries(100))).toEqual({ start: 30, cycle: [0, 1, 2, 3, 4] });
  expect(findPeriod(entries(44))).toBeUndefined();
});
