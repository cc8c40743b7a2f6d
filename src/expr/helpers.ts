// Formulas are JavaScript over the input names. Until they are written out, "@" marks the names of helpers and of
// callback parameters, which must not clash with those of the inputs.

const HELPERS: Record<string, string> = {
  sum: '(list) => list.reduce((total, x) => total + x, 0)',
  xor: '(list) => list.reduce((total, x) => total ^ x, 0)',
  min: '(list) => list.reduce((least, x) => Math.min(least, x), Infinity)',
  max: '(list) => list.reduce((most, x) => Math.max(most, x), -Infinity)',
  sorted: '(list) => [...list].sort((x, y) => x - y)',
  gaps: '(list) => list.map((x, i) => x - (i > 0 ? list[i - 1] : 0))',
  count: '(items, test) => [...items].filter(test).length',
  leading: '(items, test) => { let i = 0; while (i < items.length && test(items[i])) i++; return i; }',
  occurrences:
    '(text, part) => { let found = 0; for (let i = 0; i < text.length; i++) if (text.startsWith(part, i)) found++; return found; }',
  runs: '(items) => { const all = []; for (let i = 0; i < items.length; i++) { if (items[i] === items[i - 1]) all[all.length - 1]++; else all.push(1); } return all; }',
  runsOf:
    '(text, letter) => { const all = [0]; for (const c of text) { if (c === letter) all[all.length - 1]++; else all.push(0); } return all.filter(Boolean); }',
  tally:
    '(items) => { const seen = new Map(); for (const x of items) seen.set(x, (seen.get(x) ?? 0) + 1); return [...seen.values()]; }',
  cancelled:
    '(items) => { const kept = []; for (const x of items) { if (kept.length > 0 && kept[kept.length - 1] === x) kept.pop(); else kept.push(x); } return (items.length - kept.length) / 2; }',
  inversions: '(items) => [...items].reduce((total, x, i, all) => total + all.slice(i).filter((y) => y < x).length, 0)',
  isPalindrome: '(items) => [...items].every((x, i, all) => x === all[all.length - 1 - i])',
  mex: '(list, from) => { const seen = new Set(list); let x = from; while (seen.has(x)) x++; return x; }',
  gcd: '(a, b) => { while (b) [a, b] = [b, a % b]; return Math.abs(a); }',
  exponent: '(n, p) => { let k = 0; for (; n !== 0 && n % p === 0; n /= p) k++; return k; }',
  oddPart: '(n) => { while (n !== 0 && n % 2 === 0) n /= 2; return n; }',
  bitLength: '(n) => (n > 0 ? n.toString(2).length : 0)',
  popcount: "(n) => Math.abs(n).toString(2).split('1').length - 1",
  digitSum: '(n) => [...String(Math.abs(n))].reduce((total, digit) => total + Number(digit), 0)',
  primeFactors:
    '(n) => { let k = 0; for (let p = 2; p * p <= n; p++) for (; n % p === 0; n /= p) k++; return n > 1 ? k + 1 : k; }',
  distinctPrimes:
    '(n) => { let k = 0; for (let p = 2; p * p <= n; p++) { if (n % p === 0) k++; while (n % p === 0) n /= p; } return n > 1 ? k + 1 : k; }',
  triangularRoot: '(n) => Math.floor((Math.sqrt(8 * n + 1) - 1) / 2)',
  isPrime: '(n) => { for (let p = 2; p * p <= n; p++) if (n % p === 0) return false; return n > 1; }',
  isSquare: '(n) => Number.isInteger(Math.sqrt(n))',
  isPower: '(n, base) => { while (n > 1 && n % base === 0) n /= base; return n === 1; }',
  isFibonacci: '(n) => { let [a, b] = [1, 1]; while (a < n) [a, b] = [b, a + b]; return a === n; }',
  smallestFibonacci:
    '(n) => { for (;;) { let [a, b] = [1, 2]; while (b <= n) [a, b] = [b, a + b]; if (n <= a) return n; n -= a; } }',
  scaledUp: '(n, base) => { while (n > base) n = Math.ceil(n / base); return n; }',
  leadingDigit: '(n, base) => { while (n >= base) n = Math.floor(n / base); return n; }',
  phi: '(1 + Math.sqrt(5)) / 2',
};

function freeName(name: string, inputs: readonly string[]): string {
  return inputs.includes(name) ? freeName(`${name}_`, inputs) : name;
}

/** A formula as people see it. */
export const written = (code: string, inputs: readonly string[]): string =>
  code.replace(/@(\w+)/g, (_, name: string) => freeName(name, inputs));

/** The source of a self-contained function of the inputs. It declares the helpers that the expression uses. */
export function functionSource(expression: string, inputs: readonly string[]): string {
  const helpers = Object.entries(HELPERS)
    .map(([name, source]) => [freeName(name, inputs), source])
    .filter(([name]) => new RegExp(`(?<![\\w$]|[^.]\\.)${name}\\b`).test(expression))
    .map(([name, source]) => `  const ${name} = ${source};\n`);
  const body = expression.includes('//') ? `(${expression}\n  )` : expression;
  return helpers.length === 0
    ? `(${inputs.join(', ')}) => ${body}`
    : `(${inputs.join(', ')}) => {\n${helpers.join('')}  return ${body};\n}`;
}

export const compileFormula = (expression: string, inputs: readonly string[]): ((...args: unknown[]) => unknown) =>
  new Function(`'use strict'; return ${functionSource(`(${expression}\n)`, inputs)}`)();
