// Simple conditions on features, each with the set of examples that meet it.

import { compileFormula, written } from '../expr/helpers.js';
import { among, atom, costOf, type Formula } from '../expr/logic.js';
import type { InputDeclaration } from '../rules/types.js';
import { baseFeatures, type Example, type Feature, operand, upTo } from './features.js';
import { BANDS, BINARY, type Composer, composed, priceOf, UNARY } from './transforms.js';

/** One bit for each example. */
export type Bits = Int32Array;

export interface Atom {
  readonly bits: Bits;
  readonly cost: number;
  formula(): Formula;
}

/** A feature with its value on each example. */
export interface Column extends Feature {
  readonly values: Int32Array;
  readonly low: number;
  readonly high: number;
}

function hashOf(words: Int32Array, flip = 0): number {
  let a = 0;
  let b = 1;
  for (let i = 0; i < words.length; i++) {
    const word = words[i] ^ flip;
    a = Math.imul(a ^ word, 0x9e3779b1) ^ (a >>> 15);
    b = (Math.imul(b + word, 0x85ebca6b) ^ (b >>> 13)) + i;
  }
  return (a >>> 0) * 2 ** 20 + (b >>> 12);
}

/** Conditions in order of cost. They come in tiers, so that a simple game does not pay for the features of a hard one. */
export class Atoms {
  list: Atom[] = [];
  readonly base: Column[];
  private readonly words: number;
  private readonly lastMask: number;
  private readonly cheapest = new Map<number, Atom>();
  private readonly columnCosts = new Map<number, number>();
  private readonly scratch: Bits;

  constructor(
    private readonly input: InputDeclaration,
    private readonly examples: readonly Example[],
    private readonly provableOnly: boolean,
    private readonly deadline: number,
  ) {
    this.words = Math.ceil(examples.length / 32);
    this.lastMask = -1 >>> (32 * this.words - examples.length);
    this.scratch = new Int32Array(this.words);
    const names = Object.keys(input);
    this.base = baseFeatures(input, examples)
      .sort((a, b) => a.cost - b.cost)
      .flatMap((feature) => {
        const of = compileFormula(written(feature.code, names), names);
        return this.column(feature, (i) => Number(of(...examples[i].args))) ?? [];
      });
  }

  /** Undefined if the feature is constant, not always an integer, or the same as a simpler one. */
  private column(feature: Feature, valueAt: (i: number) => number): Column | undefined {
    if (this.provableOnly && !feature.provable) return undefined;
    const values = new Int32Array(this.examples.length);
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < values.length; i++) {
      const value = valueAt(i);
      if ((value | 0) !== value) return undefined;
      values[i] = value;
      if (value < low) low = value;
      if (value > high) high = value;
    }
    const hash = hashOf(values);
    if (low === high || (this.columnCosts.get(hash) ?? Infinity) <= feature.cost) return undefined;
    this.columnCosts.set(hash, feature.cost);
    return { ...feature, values, low, high };
  }

  private offer(bits: Bits, cost: number, formula: () => Formula): void {
    const flip = -(bits[0] & 1);
    const last = this.words - 1;
    // A condition and its negation are one atom.
    bits[last] = (bits[last] & this.lastMask) | (flip & ~this.lastMask);
    let differs = 0;
    for (let i = 0; i <= last && !differs; i++) differs = bits[i] ^ flip;
    if (!differs) return;
    const hash = hashOf(bits, flip);
    if ((this.cheapest.get(hash)?.cost ?? Infinity) > cost)
      this.cheapest.set(hash, { bits: bits.slice(), cost, formula });
  }

  /** The examples split by a key from 0 to `count - 1`. Others are in no class. */
  private classes(count: number, keyAt: (i: number) => number): Bits[] {
    const { words } = this;
    const all = new Int32Array(count * words);
    for (let i = 0; i < this.examples.length; i++) {
      const key = keyAt(i);
      if (key >= 0 && key < count) all[key * words + (i >> 5)] |= 1 << i;
    }
    return Array.from({ length: count }, (_, key) => all.subarray(key * words, (key + 1) * words));
  }

  /** Offers `code === c` and `code <= c` for the classes, whose first stands for `first` and all below it. */
  private offerClasses(
    classes: readonly Bits[],
    first: number,
    { code, cost }: Pick<Feature, 'code' | 'cost'>,
    exact: boolean,
  ): void {
    const { scratch } = this;
    scratch.fill(0);
    for (const [key, bits] of classes.entries()) {
      const c = first + key;
      const isParity = classes.length === 2 && code.endsWith('% 2');
      const price = cost + 1 + costOf(c);
      if (key > 0 || exact) {
        this.offer(bits, price, () =>
          isParity ? atom(price, `${code} === ${c}`, `${code} === ${1 - c}`) : among(code, cost, [c]),
        );
      }
      for (let i = 0; i < bits.length; i++) scratch[i] |= bits[i];
      this.offer(scratch, price + 0.1, () => atom(price + 0.1, `${code} <= ${c}`, `${code} > ${c}`));
    }
  }

  private addConditions(column: Column, constants: number, moduli: number): void {
    const { values, low, high, cost, code } = column;
    if (column.test) {
      this.offer(this.classes(2, (i) => values[i])[1], cost + 1, () => atom(cost + 1, code));
      return;
    }
    const first = Math.max(low, -constants);
    const count = Math.min(high, Math.max(first, 0) + constants) - first + 1;
    if (count > 0)
      this.offerClasses(
        this.classes(count, (i) => Math.max(values[i] - first, 0)),
        first,
        column,
        first === low,
      );
    for (let m = 2; m <= moduli && m < high - low; m++) {
      const residue = { code: `${operand(column)} % ${m}`, cost: cost + 1 + costOf(m) };
      // JavaScript's % gives negative remainders, of which only 0 is worth asking about.
      if (low < 0)
        this.offer(this.classes(1, (i) => values[i] % m)[0], residue.cost + 1, () =>
          among(residue.code, residue.cost, [0]),
        );
      else
        this.offerClasses(
          this.classes(m, (i) => values[i] % m),
          0,
          residue,
          true,
        );
    }
  }

  private compare(a: Column, b: Column): void {
    if (a.test || b.test || a.low > b.high || b.low > a.high) return;
    const [less, same, more] = this.classes(3, (i) => Math.sign(a.values[i] - b.values[i]) + 1);
    const cost = a.cost + b.cost + 1;
    const relation = (yes: string, no: string) => (): Formula =>
      atom(cost, `${a.code} ${yes} ${b.code}`, `${a.code} ${no} ${b.code}`);
    this.offer(same, cost, relation('===', '!=='));
    this.offer(less, cost + 0.1, relation('<', '>='));
    this.offer(more, cost + 0.1, relation('>', '<='));
  }

  private compose(
    composers: readonly Composer[],
    operands: readonly (readonly [Column, Column?])[],
    most: number,
  ): Column[] {
    const x = { code: 'x', cost: 0, provable: true };
    const plans = composers
      .filter(({ provable }) => provable || !this.provableOnly)
      .flatMap((composer) => {
        const apply = compileFormula(written(composed(composer, x, { ...x, code: 'y' }).code, []), ['x', 'y']);
        const usable = operands.filter(
          ([a, b]) => !(composer.symmetric && b && this.base.indexOf(a) > this.base.indexOf(b)),
        );
        return usable.map(([a, b]) => ({ composer, apply, a, b, cost: priceOf(composer, a, b) }));
      });
    const made: Column[] = [];
    for (const { composer, apply, a, b } of plans.sort((p, q) => p.cost - q.cost)) {
      if (made.length === most || performance.now() > this.deadline) break;
      // The functions of one value can be slow, and few values differ.
      const known: number[] = [];
      const ofOne = (i: number): number => (known[a.values[i] - a.low] ??= Number(apply(a.values[i])));
      const column = this.column(composed(composer, a, b), b ? (i) => Number(apply(a.values[i], b.values[i])) : ofOne);
      if (column) made.push(column);
    }
    return made;
  }

  private settle(): void {
    this.list = [...this.cheapest.values()].sort((a, b) => a.cost - b.cost);
  }

  /** The conditions from which regions of integer inputs are built: bounds and residues of inputs, sums and differences. */
  regional(): Atom[] {
    const inputs = this.base.filter(({ code }) => Object.hasOwn(this.input, code));
    const pairs = inputs.flatMap((a) => inputs.filter((b) => b !== a).map((b) => [a, b] as const));
    const linear = BINARY.filter(({ loose, provable, template }) => loose && provable && !template.includes('%'));
    for (const column of inputs) this.addConditions(column, 30, 12);
    for (const [a, b] of pairs) this.compare(a, b);
    for (const column of this.compose(linear, pairs, 40))
      this.addConditions(column, column.cost <= 3 ? 16 : 6, column.cost <= 3 ? 8 : 0);
    this.settle();
    return this.list;
  }

  /** Adds conditions tier by tier, and yields the least that a formula from the next tier would cost. */
  *tiers(): Generator<number> {
    const numbers = this.base.filter(({ test }) => !test);
    const inputs = numbers.filter(({ code }) => Object.hasOwn(this.input, code));
    const each = (columns: readonly Column[]): [Column][] => columns.map((column) => [column]);
    const pairs = numbers.flatMap((a) => numbers.filter((b) => b !== a).map((b) => [a, b] as const));

    for (const column of this.base)
      this.addConditions(column, inputs.includes(column) ? 40 : 12, column.cost < 3 ? 16 : 4);
    for (const [i, a] of numbers.entries()) for (const b of numbers.slice(i + 1)) this.compare(a, b);
    for (const m of upTo(2, 4)) {
      const residues = this.compose([{ template: `_ % ${m}`, cost: 0.5, provable: true }], each(inputs), Infinity);
      for (const [i, a] of residues.entries())
        for (const b of [...residues.slice(i + 1), ...inputs]) this.compare(a, b);
    }
    this.settle();
    yield 4.5;

    const unary = this.compose(UNARY, each(numbers), 700);
    for (const column of unary) this.addConditions(column, 6, 4);
    for (const [i, a] of unary.entries()) {
      for (const b of numbers.slice(0, 16)) this.compare(b, a);
      const sameKind = (b: Column): boolean =>
        b.cost === a.cost && b.code.slice(0, 6) === a.code.slice(0, 6) && b.code.slice(-4) === a.code.slice(-4);
      for (const b of unary.slice(i + 1, i + 4).filter(sameKind)) this.compare(a, b);
    }
    const composites = this.compose(BINARY, pairs, 500);
    for (const column of composites) this.addConditions(column, 8, 4);
    for (const a of composites.slice(0, 250)) for (const b of numbers.slice(0, 8)) this.compare(a, b);
    this.settle();
    yield 7;

    for (const column of inputs.length <= 2 ? this.compose(BANDS, each(inputs), Infinity) : []) {
      this.addConditions(column, inputs.length === 1 ? 100 : 12, 0);
    }
    const further = [...this.compose(BINARY, pairs, 1500), ...this.compose(UNARY, each(composites.slice(0, 60)), 800)];
    for (const column of further) this.addConditions(column, 2, 3);
    for (const a of further.slice(-800)) for (const b of numbers.slice(0, 5)) this.compare(a, b);
    this.settle();
    yield Infinity;
  }
}
