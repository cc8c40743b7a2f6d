// Simple conditions on features, enumerated bottom-up by cost. Of those that hold on the same examples, only the cheapest
// is kept (observational equivalence).

import { sum } from '../common/lists.js';
import { weightOf } from '../domain/enumerate.js';
import type { Budget } from '../engine/budget.js';
import { variableOf } from '../expr/inputs.js';
import { compileFormula } from '../expr/javascript.js';
import { canLower } from '../expr/lower.js';
import { E, type Expr, priced } from '../expr/tree.js';
import type { InputDeclaration } from '../rules/types.js';
import { baseFeatures, type Example } from './features.js';
import { BANDS, BINARY, LINEAR, RESIDUES, type Transform, UNARY } from './transforms.js';

/** One bit for each example. */
export type Bits = Int32Array;

export interface Atom {
  readonly bits: Bits;
  readonly condition: Expr;
  readonly cost: number;
}

/** A feature with its value on each example. */
interface Feature {
  readonly expr: Expr;
  readonly values: Int32Array;
  readonly low: number;
  readonly high: number;
  readonly madeBy?: Transform;
}

/** How far a feature is compared with constants, and the largest modulus that it is taken by. */
type Reach = readonly [constants: number, moduli: number];

/** The price of evaluating a feature of the inputs on one of their items, a transform on an example, and an offer. */
const STEPS = { item: 10, compile: 20_000, example: 4, offer: 130 };

// For each tier: how many features it derives, their reach, and how many of the simplest they are compared against.
const FIRST = { input: [40, 16], plain: [12, 16], other: [12, 4] } as const;
const SECOND = {
  leastCost: 4.5,
  unary: { count: 700, reach: [6, 4], against: 16 },
  binary: { count: 500, reach: [8, 4], against: 8 },
} as const;
const THIRD = {
  leastCost: 7,
  bandOfOne: [100, 0],
  bandOfTwo: [12, 0],
  binary: 1500,
  nestedIn: 60,
  nested: 800,
  reach: [2, 3],
  against: 5,
} as const;
const REGIONS = { input: [30, 12], sums: 40, plain: [16, 8], weighted: [6, 0] } as const;

const isInput = ({ expr }: Feature): boolean => expr.op === 'var';
const singly = (features: readonly Feature[]): [Feature][] => features.map((feature) => [feature]);
const pairsOf = (features: readonly Feature[]): [Feature, Feature][] =>
  features.flatMap((a) => features.filter((b) => b !== a).map((b): [Feature, Feature] => [a, b]));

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
  private readonly base: Feature[];
  private readonly words: number;
  private readonly lastMask: number;
  private readonly cheapest = new Map<number, Atom>();
  private readonly featureCosts = new Map<number, number>();
  private readonly scratch: Bits;

  constructor(
    input: InputDeclaration,
    private readonly examples: readonly Example[],
    private readonly provableOnly: boolean,
    private readonly budget: Budget,
  ) {
    this.words = Math.ceil(examples.length / 32);
    this.lastMask = -1 >>> (32 * this.words - examples.length);
    this.scratch = new Int32Array(this.words);
    const names = Object.keys(input);
    const variables = Object.entries(input).flatMap(([name, type]) => variableOf(name, type) ?? []);
    const items = sum(examples.map(({ args }) => weightOf(args)));
    this.base = baseFeatures(input, examples)
      .filter((expr) => !provableOnly || canLower(expr, variables))
      .sort((a, b) => a.cost - b.cost)
      .flatMap((expr) => {
        const of = compileFormula(expr, names);
        budget.spend(STEPS.compile + STEPS.item * items);
        return this.feature(expr, (i) => Number(of(...examples[i].args))) ?? [];
      });
  }

  /** Undefined if the feature is constant, not always an integer, or the same as a simpler one. */
  private feature(expr: Expr, valueAt: (i: number) => number, madeBy?: Transform): Feature | undefined {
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
    this.budget.spend(STEPS.example * values.length);
    const hash = hashOf(values);
    if (low === high || (this.featureCosts.get(hash) ?? Infinity) <= expr.cost) return undefined;
    this.featureCosts.set(hash, expr.cost);
    return { expr, values, low, high, madeBy };
  }

  private offer(bits: Bits, condition: Expr): void {
    const { cost } = condition;
    this.budget.spend(STEPS.offer + this.words);
    const flip = -(bits[0] & 1);
    const last = this.words - 1;
    // A condition and its negation are one atom.
    bits[last] = (bits[last] & this.lastMask) | (flip & ~this.lastMask);
    let differs = 0;
    for (let i = 0; i <= last && !differs; i++) differs = bits[i] ^ flip;
    if (!differs) return;
    const hash = hashOf(bits, flip);
    if ((this.cheapest.get(hash)?.cost ?? Infinity) > cost)
      this.cheapest.set(hash, { bits: bits.slice(), condition, cost });
  }

  /** The examples split by a key from 0 to `count - 1`. Others are in no class. */
  private classes(count: number, keyAt: (i: number) => number): Bits[] {
    const { words } = this;
    const all = new Int32Array(count * words);
    this.budget.spend(this.examples.length);
    for (let i = 0; i < this.examples.length; i++) {
      const key = keyAt(i);
      if (key >= 0 && key < count) all[key * words + (i >> 5)] |= 1 << i;
    }
    return Array.from({ length: count }, (_, key) => all.subarray(key * words, (key + 1) * words));
  }

  /** Offers `x === c` and `x <= c` for the classes. Unless it is `exact`, the first stands for all below it too. */
  private offerClasses(classes: readonly Bits[], first: number, x: Expr, exact: boolean): void {
    const { scratch } = this;
    scratch.fill(0);
    for (const [key, bits] of classes.entries()) {
      if (key > 0 || exact) this.offer(bits, E.eq(x, first + key));
      for (let i = 0; i < bits.length; i++) scratch[i] |= bits[i];
      this.offer(scratch, E.le(x, first + key));
    }
  }

  private addConditions({ expr, values, low, high }: Feature, [constants, moduli]: Reach): void {
    if (expr.type === 'bool') {
      this.offer(this.classes(2, (i) => values[i])[1], priced(expr.cost + 1, expr));
      return;
    }
    const first = Math.max(low, -constants);
    const count = Math.min(high, Math.max(first, 0) + constants) - first + 1;
    const byValue = this.classes(Math.max(count, 0), (i) => Math.max(values[i] - first, 0));
    this.offerClasses(byValue, first, expr, first === low);
    for (let m = 2; m <= moduli && m < high - low; m++) {
      const residues = this.classes(m, (i) => values[i] % m);
      // JavaScript's % gives negative remainders, of which only 0 is worth asking about.
      if (low < 0) this.offer(residues[0], E.eq(E.rem(expr, m), 0));
      else if (m === 2) this.offer(residues[0], E.hasParity(expr, 0));
      else this.offerClasses(residues, 0, E.rem(expr, m), true);
    }
  }

  private compare(a: Feature, b: Feature): void {
    if (a.expr.type === 'bool' || b.expr.type === 'bool' || a.low > b.high || b.low > a.high) return;
    const [less, same, more] = this.classes(3, (i) => Math.sign(a.values[i] - b.values[i]) + 1);
    this.offer(same, E.eq(a.expr, b.expr));
    this.offer(less, E.lt(a.expr, b.expr));
    this.offer(more, E.gt(a.expr, b.expr));
  }

  /** At most so many new features, cheapest first. */
  private derive(
    transforms: readonly Transform[],
    operands: readonly (readonly [Feature, Feature?])[],
    most = Infinity,
  ): Feature[] {
    const plans = transforms
      .filter(({ provable }) => provable || !this.provableOnly)
      .flatMap((transform) => operands.map(([a, b]) => ({ transform, a, b, cost: transform.costOn(a.expr, b?.expr) })));
    this.budget.spend(STEPS.offer * plans.length);
    const made: Feature[] = [];
    for (const { transform, a, b } of plans.sort((p, q) => p.cost - q.cost)) {
      if (made.length === most || this.budget.isSpent) break;
      // The functions of one value can be slow, and few values differ.
      const known: number[] = [];
      const ofOne = (i: number): number => (known[a.values[i] - a.low] ??= transform.evaluate(a.values[i]));
      const valueAt = b ? (i: number) => transform.evaluate(a.values[i], b.values[i]) : ofOne;
      const feature = this.feature(transform.on(a.expr, b?.expr), valueAt, transform);
      if (feature) made.push(feature);
    }
    return made;
  }

  private settle(): Atom[] {
    this.budget.spend(STEPS.offer * this.cheapest.size);
    return [...this.cheapest.values()].sort((a, b) => a.cost - b.cost);
  }

  /** The conditions from which regions of integer inputs are built: bounds and residues of inputs, sums and differences. */
  regional(): Atom[] {
    const inputs = this.base.filter(isInput);
    for (const feature of inputs) this.addConditions(feature, REGIONS.input);
    for (const [a, b] of pairsOf(inputs)) this.compare(a, b);
    for (const feature of this.derive(LINEAR, pairsOf(inputs), REGIONS.sums))
      this.addConditions(feature, feature.expr.cost <= 3 ? REGIONS.plain : REGIONS.weighted);
    return this.settle();
  }

  /** All atoms so far after each tier, and the least that a formula from the next tier would cost. */
  *tiers(): Generator<[Atom[], number]> {
    const numbers = this.base.filter(({ expr }) => expr.type === 'int');
    const inputs = numbers.filter(isInput);
    const compareAll = (these: readonly Feature[], those: readonly Feature[]): void => {
      for (const a of these) for (const b of those) this.compare(a, b);
    };

    for (const feature of this.base)
      this.addConditions(feature, isInput(feature) ? FIRST.input : feature.expr.cost < 3 ? FIRST.plain : FIRST.other);
    for (const [i, a] of numbers.entries()) compareAll([a], numbers.slice(i + 1));
    for (const transform of RESIDUES) {
      const residues = this.derive([transform], singly(inputs));
      for (const [i, a] of residues.entries()) compareAll([a], [...residues.slice(i + 1), ...inputs]);
    }
    yield [this.settle(), SECOND.leastCost];

    const unary = this.derive(UNARY, singly(numbers), SECOND.unary.count);
    for (const feature of unary) this.addConditions(feature, SECOND.unary.reach);
    for (const [i, a] of unary.entries()) {
      compareAll(numbers.slice(0, SECOND.unary.against), [a]);
      compareAll(
        [a],
        unary.slice(i + 1, i + 4).filter((b) => b.madeBy === a.madeBy && b.expr.cost === a.expr.cost),
      );
    }
    const binary = this.derive(BINARY, pairsOf(numbers), SECOND.binary.count);
    for (const feature of binary) this.addConditions(feature, SECOND.binary.reach);
    compareAll(binary.slice(0, SECOND.binary.count / 2), numbers.slice(0, SECOND.binary.against));
    yield [this.settle(), THIRD.leastCost];

    for (const feature of inputs.length <= 2 ? this.derive(BANDS, singly(inputs)) : [])
      this.addConditions(feature, inputs.length === 1 ? THIRD.bandOfOne : THIRD.bandOfTwo);
    const further = [
      ...this.derive(BINARY, pairsOf(numbers), THIRD.binary),
      ...this.derive(UNARY, singly(binary.slice(0, THIRD.nestedIn)), THIRD.nested),
    ];
    for (const feature of further) this.addConditions(feature, THIRD.reach);
    compareAll(further.slice(-THIRD.nested), numbers.slice(0, THIRD.against));
    yield [this.settle(), Infinity];
  }
}
