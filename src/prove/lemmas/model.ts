// What Z3's answer to a script says about a term, which may have parts that the script does not have.

import { xorOf } from '../../expr/evaluate.js';
import { isSequence, type Term } from '../../expr/terms.js';

type Value = number | undefined;

const OPERATIONS: Partial<Record<Term['op'], (a: number, b: number) => number>> = {
  eq: (a, b) => Number(a === b),
  le: (a, b) => Number(a <= b),
  not: (a) => 1 - a,
  mul: (a, b) => a * b,
  rem: (a, b) => a % b,
  div: (a, b) => Math.floor(a / b),
  min: Math.min,
  max: Math.max,
  xor: xorOf,
};

/** Whether Z3 chooses its value. */
export const isAtom = ({ op, type, name }: Term): boolean =>
  op === 'size' ||
  op === 'item' ||
  op === 'wideXor' ||
  (op === 'unknown' && name !== '') ||
  (op === 'var' && type === 'int');

export const operandsOf = ({ args }: Term): Term[] => args.filter((arg) => !isSequence(arg));

export class Model {
  private readonly values = new Map<string, Value>();
  /** By a function's name and the values of its arguments. */
  private readonly entries = new Map<string, number>();

  /** A truth value is 1 or 0. */
  constructor(atoms: readonly Term[], values: readonly number[]) {
    for (const [i, { smt }] of atoms.entries()) this.values.set(smt, values[i]);
    for (const [i, atom] of atoms.entries()) this.entries.set(this.keyOf(atom), values[i]);
  }

  private keyOf(atom: Term): string {
    const operands = operandsOf(atom);
    return operands.length > 0 ? `${atom.name} ${operands.map((arg) => this.of(arg))}` : atom.smt;
  }

  of(term: Term): Value {
    if (!this.values.has(term.smt)) this.values.set(term.smt, this.workOut(term));
    return this.values.get(term.smt);
  }

  private workOut(term: Term): Value {
    const { op, args, value, factors } = term;
    if (op === 'int' || op === 'bool') return value;
    if (isAtom(term)) return this.entries.get(this.keyOf(term));
    const all = args.map((arg) => this.of(arg));
    if (op === 'ite') return all[0] === undefined ? undefined : all[all[0] ? 1 : 2];
    if ((op === 'and' && all.includes(0)) || (op === 'or' && all.includes(1))) return Number(op === 'or');
    if (!all.every((one) => one !== undefined)) return undefined;
    if (op === 'and' || op === 'or') return Number(op === 'and');
    if (op === 'linear') return all.reduce((total, one, i) => total + factors[i] * one, value);
    return op === 'unknown' ? xorOf(...all) : OPERATIONS[op]?.(all[0], all[1]);
  }
}
