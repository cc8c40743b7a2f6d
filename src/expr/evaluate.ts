// Terms on actual values.
import { upTo } from '../common/lists.js';
import { withOwnForms } from './javascript.js';
import type { Order } from './sequences.js';
import { INDEX, type Term } from './terms.js';
import type { Expr } from './tree.js';

/** Values for a list of variables. */
export type Point = readonly (number | string | readonly number[])[];

export type Items = string | readonly number[];
type Body = (index: number) => number;

const indices = (from: number, to: number): number[] => upTo(from, to - 1);
const ORDERS = [undefined, (a: number, b: number) => a - b, (a: number, b: number) => b - a];

export const xorOf = (...values: number[]): number =>
  values.reduce((a, b) => ((a | 0) === a && (b | 0) === b ? a ^ b : Number(BigInt(a) ^ BigInt(b))), 0);

/** What the terms that JavaScript has no operator for mean. */
const MEANINGS = {
  item: (items: Items, index: number, outside: number): number =>
    index >= 0 && index < items.length ? (typeof items === 'string' ? items.charCodeAt(index) : items[index]) : outside,
  wideXor: xorOf,
  sum(body: Body, from: number, to: number): number {
    let total = 0;
    for (let index = from; index < to; index++) total += body(index);
    return total;
  },
  xor: (body: Body, from: number, to: number): number => xorOf(...indices(from, to).map(body)),
  max: (body: Body, from: number, to: number): number => (from < to ? Math.max(...indices(from, to).map(body)) : 0),
  first(body: Body, from: number, to: number): number {
    let index = from;
    while (index < to && !body(index)) index++;
    return index;
  },
  some: (body: Body, from: number, to: number): boolean => MEANINGS.first(body, from, to) < to,
  sequence(body: Body, keep: Body, length: number, order: Order, isText: boolean): Items {
    const items = indices(0, length)
      .filter(keep)
      .map((index) => body(index) + 0);
    if (order) items.sort(ORDERS[order]);
    return isText ? String.fromCharCode(...items) : items;
  },
};

/** A function that evaluates the term. A truth value or a sequence comes out as such, whatever the type says. */
export function compile(whole: Term, variables: readonly Term[]): (point: Point) => number {
  // A closed fold inside a body is worked out once.
  const shared = new Map<string, { name: string; code: string }>();
  const own = (expr: Expr): string | undefined => {
    const { op, args, name, binds, low, high, value, type, smt } = expr as Term;
    if (op === 'var') return expr === INDEX ? 'k' : `p[${variables.findIndex((one) => one.name === name)}]`;
    if (op !== 'size' && op !== 'item' && op !== 'wideXor' && !binds) return undefined;
    if (shared.has(smt)) return `${shared.get(smt)?.name}()`;
    const parts = args.map((arg, i) => `${i < binds ? '(k) => ' : ''}(${withOwnForms(arg, own)})`);
    if (op === 'size') return `${parts[0]}.length`;
    if (op === 'item') return `m.item(${parts}, ${Math.max(low, Math.min(high, 0))})`;
    if (op === 'wideXor') return `m.wideXor(${parts})`;
    const code = op === 'fold' ? `m.${name}(${parts})` : `m.sequence(${parts}, ${value}, ${type === 'string'})`;
    shared.set(smt, { name: `f${shared.size}`, code });
    return own(expr);
  };
  const result = withOwnForms(whole, own);
  const lines = [...shared.values()].map(
    ({ name, code }) => `let ${name}_; const ${name} = () => (${name}_ ??= ${code});`,
  );
  return new Function(
    'm',
    `return (p) => { ${lines.join('\n')} return (${result})${whole.type === 'int' ? ' + 0' : ''}; }`,
  )(MEANINGS);
}
