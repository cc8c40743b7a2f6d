// Which features and conditions a search has at hand. They come in tiers, so that a simple game does not pay for those
// of a hard one.
import { pairsOf as unorderedPairs } from '../common/lists.js';
import type { InputDeclaration } from '../rules/types.js';
import { type Atom, Atoms, type Reach } from './atoms.js';
import { type Feature, FeatureSet, type Wishes } from './feature-set.js';
import type { Example } from './features.js';
import { BANDS, BASIC, BINARY, LINEAR, PAIRED, RESIDUES, SCALED, UNARY } from './transforms.js';

// For each tier on integers: how many features it derives, their reach, and how many of the simplest they are compared against.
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
  amongUnary: 150,
} as const;
const REGIONS = { input: [30, 12], sums: 40, plain: [16, 8], weighted: [6, 0] } as const;

/**
 * For each tier with strings, lists or trees: how many readings it takes and up to what cost, how many of the cheapest
 * and of the most telling features are combined, how many features that gives, and the cost of a formula that ends the search.
 */
const WITH_ITEMS = [
  { readings: 500, cost: 2.75, cheapest: 0, telling: 0, derived: 0, enough: 9 },
  { readings: 2400, cost: 4.75, cheapest: 14, telling: 8, derived: 1200, enough: 15 },
  { readings: 4000, cost: 7, cheapest: 22, telling: 14, derived: 2000, enough: Infinity },
];
const ITEMS = {
  plain: [10, 8],
  other: [3, 4],
  derived: [2, 3],
  amongFirst: 50,
  against: 4,
  derivedAgainst: 6,
  kin: 4,
  twins: 250,
} as const;

const isInput = ({ expr }: Feature): boolean => expr.op === 'var';
const isNumber = ({ expr }: Feature): boolean => expr.type === 'int';
/** An input, or what anyone would first ask of one. */
const isBasic = ({ expr: { op, args } }: Feature): boolean =>
  op === 'var' ||
  (/^(?:var|digits|letterValues|flat)$/.test(args[0].op) &&
    /^(?:length|sumOf|minOf|maxOf|first|at|xorOf|gcdOf|distinct|mex)$/.test(op));
const singly = (features: readonly Feature[]): [Feature][] => features.map((feature) => [feature]);
const pairsOf = (features: readonly Feature[]): [Feature, Feature][] =>
  features.flatMap((a) => features.filter((b) => b !== a).map((b): [Feature, Feature] => [a, b]));

/** Pairs of features of one kin, the cheapest first. */
function twinsIn(features: readonly Feature[]): [Feature, Feature][] {
  const families = new Map<string, Feature[]>();
  for (const one of features)
    if (one.kin !== undefined) families.set(one.kin, [...(families.get(one.kin) ?? []), one].slice(0, ITEMS.kin));
  return [...families.values()].flatMap(unorderedPairs);
}

export class Tiers {
  readonly features: FeatureSet;
  private readonly atoms: Atoms;
  private readonly base: Feature[];

  constructor(
    private readonly input: InputDeclaration,
    private readonly examples: readonly Example[],
    private readonly wishes: Wishes,
  ) {
    this.features = new FeatureSet(input, examples, wishes);
    this.atoms = new Atoms(examples.length, wishes.budget);
    this.base = this.features.ofIntegers();
  }

  private add(features: readonly Feature[], reach: Reach): void {
    for (const feature of features) this.atoms.addConditions(feature, reach);
  }

  private compareAll(these: readonly Feature[], those: readonly Feature[]): void {
    for (const a of these) for (const b of those) this.atoms.compare(a, b);
  }

  private compareAmong(features: readonly Feature[]): void {
    for (const [i, a] of features.entries()) this.compareAll([a], features.slice(i + 1));
  }

  /** The conditions from which regions of integer inputs are built: bounds and residues of inputs, sums and differences. */
  regional(): Atom[] {
    const inputs = this.base.filter(isInput);
    this.add(inputs, REGIONS.input);
    for (const [a, b] of pairsOf(inputs)) this.atoms.compare(a, b);
    for (const feature of this.features.derive(LINEAR, pairsOf(inputs), REGIONS.sums))
      this.add([feature], feature.expr.cost <= 3 ? REGIONS.plain : REGIONS.weighted);
    return this.atoms.sorted();
  }

  /** All atoms so far after each tier, and the cost of a formula with which the next tier is not worth a look. */
  all(): Generator<[Atom[], number]> {
    for (const feature of this.base)
      this.add([feature], isInput(feature) ? FIRST.input : feature.expr.cost < 3 ? FIRST.plain : FIRST.other);
    return Object.values(this.input).every(({ type }) => type === 'int') ? this.onIntegers() : this.withItems();
  }

  private *onIntegers(): Generator<[Atom[], number]> {
    const { features, atoms } = this;
    const numbers = this.base.filter(isNumber);
    const inputs = numbers.filter(isInput);
    this.compareAmong(numbers);
    for (const transform of RESIDUES) {
      const residues = features.derive([transform], singly(inputs));
      for (const [i, a] of residues.entries()) this.compareAll([a], [...residues.slice(i + 1), ...inputs]);
    }
    yield [atoms.sorted(), SECOND.leastCost];

    const unary = features.derive(UNARY, singly(numbers), SECOND.unary.count);
    this.add(unary, SECOND.unary.reach);
    for (const [i, a] of unary.entries()) {
      this.compareAll(numbers.slice(0, SECOND.unary.against), [a]);
      this.compareAll(
        [a],
        unary.slice(i + 1, i + 4).filter((b) => b.madeBy === a.madeBy && b.expr.cost === a.expr.cost),
      );
    }
    const binary = features.derive(BINARY, pairsOf(numbers), SECOND.binary.count);
    this.add(binary, SECOND.binary.reach);
    this.compareAll(binary.slice(0, SECOND.binary.count / 2), numbers.slice(0, SECOND.binary.against));
    yield [atoms.sorted(), THIRD.leastCost];

    this.add(
      inputs.length <= 2 ? features.derive(BANDS, singly(inputs)) : [],
      inputs.length === 1 ? THIRD.bandOfOne : THIRD.bandOfTwo,
    );
    const further = [
      ...features.derive(BINARY, pairsOf(numbers), THIRD.binary),
      ...features.derive(UNARY, singly(binary.slice(0, THIRD.nestedIn)), THIRD.nested),
    ];
    this.add(further, THIRD.reach);
    this.compareAll(further.slice(-THIRD.nested), numbers.slice(0, THIRD.against));
    // Those that only the prover cannot read are left for last.
    this.compareAmong(unary.filter(({ madeBy }) => !madeBy?.provable).slice(0, THIRD.amongUnary));
    yield [atoms.sorted(), Infinity];
  }

  /** How much better than chance a feature's small values and its parity tell the examples apart, for its cost. */
  private meritOf({ values, low, expr }: Feature): number {
    const classes = Array.from({ length: 12 }, () => [0, 0]);
    for (let i = 0; i < values.length; i++) {
      const value = values[i] - low;
      classes[value < 10 ? value : 10 + (value & 1)][this.examples[i].label ? 1 : 0]++;
    }
    this.wishes.budget.spend(2 * values.length);
    const mixed = ([no, yes]: number[]): number => (no * yes) / (no + yes || 1);
    const whole = mixed([0, 1].map((label) => classes.reduce((total, counts) => total + counts[label], 0)));
    return (whole - classes.reduce((total, counts) => total + mixed(counts), 0)) / expr.cost;
  }

  private *withItems(): Generator<[Atom[], number]> {
    const { features, atoms } = this;
    const numbers = this.base.filter(isNumber);
    for (const tier of WITH_ITEMS) {
      const fresh = features.ofItems(tier.readings, tier.cost);
      // A formula for a number needs only the simplest conditions.
      if (this.wishes.ofValue && tier !== WITH_ITEMS[0]) atoms.isFull = true;
      for (const feature of fresh) this.add([feature], feature.expr.cost < 3 ? ITEMS.plain : ITEMS.other);
      numbers.push(...fresh.filter(isNumber));
      numbers.sort((a, b) => a.expr.cost - b.expr.cost);
      const twins = twinsIn(numbers);
      this.compareAmong(numbers.slice(0, ITEMS.amongFirst));
      this.compareAll(fresh, numbers.slice(0, tier.enough < Infinity ? ITEMS.against : 1));
      for (const [a, b] of twins) atoms.compare(a, b);
      const basic = [...numbers.filter(isBasic), ...numbers.filter((one) => !isBasic(one))].slice(0, tier.cheapest);
      const rated =
        tier.telling > 0
          ? numbers.filter((one) => !basic.includes(one)).map((feature) => ({ feature, merit: this.meritOf(feature) }))
          : [];
      const telling = rated.sort((a, b) => b.merit - a.merit).map(({ feature }) => feature);
      const chosen = [...basic, ...telling.slice(0, tier.telling)];
      const unary = features.derive(tier.enough < Infinity ? SCALED : UNARY, singly(chosen), tier.derived / 3);
      const derived = [
        ...unary,
        ...features.derive(BASIC, pairsOf(chosen), tier.derived),
        ...features.derive(PAIRED, twins.slice(0, (ITEMS.twins * tier.derived) / 1000)),
      ];
      this.add(derived, ITEMS.derived);
      this.compareAmong(chosen);
      this.compareAll(unary, chosen);
      this.compareAll(derived, [
        ...numbers.slice(0, ITEMS.derivedAgainst / 2),
        ...telling.slice(0, ITEMS.derivedAgainst / 2),
      ]);
      yield [atoms.sorted(), tier.enough];
    }
  }
}
