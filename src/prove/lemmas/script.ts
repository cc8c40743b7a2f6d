// A question about strings, lists or xor, as the lines of an SMT-LIB script without quantifiers.

import { limitsOf } from '../../expr/inputs.js';
import { and, FALSE, le, subterms, type Term, TRUE } from '../../expr/terms.js';
import { parityFacts, remainderFacts } from '../z3/facts.js';
import { BitLemmas } from './bits.js';
import { FoldLemmas } from './folds.js';
import { Grounding } from './grounding.js';
import { Instances } from './instances.js';
import { isAtom, Model, operandsOf } from './model.js';

function declarationOf(atom: Term): string {
  const { name, smt, type } = atom;
  const takes = operandsOf(atom).map(() => 'Int');
  return takes.length > 0
    ? `(declare-fun ${name} (${takes.join(' ')}) ${type === 'bool' ? 'Bool' : 'Int'})`
    : `(declare-const ${smt} Int)`;
}

/** The simplifier took these for granted. */
function boundsOfAtom(atom: Term): Term[] {
  const { low, high, range } = atom;
  const limits = limitsOf(
    atom,
    Number.isSafeInteger(low) ? low : -Infinity,
    Number.isSafeInteger(high) ? high : Infinity,
  );
  return [...limits, ...(range ? [le(range[0], atom), le(atom, range[1])] : [])];
}

export class GroundScript {
  text = '';
  /** All that Z3 gives a value, starting with those that are `shown`. */
  atoms: Term[] = [];
  readonly grounding: Grounding;
  readonly instances = new Instances(new Model([], []));
  /** Ways to add lemmas, the cheapest first. */
  private stages?: (() => void)[][];

  constructor(
    conditions: readonly Term[],
    private readonly shown: readonly Term[],
  ) {
    this.grounding = new Grounding(conditions);
    this.write();
  }

  /** Whether the simplifier has left nothing to ask. */
  get isFalse(): boolean {
    return this.grounding.assertions.includes(FALSE);
  }

  private write(): void {
    const { assertions, meanings, series } = this.grounding;
    const lemmas = this.instances.all;
    const seen = new Set<string>();
    const terms = [...assertions, ...lemmas.map(({ holds }) => holds)].flatMap((term) => [...subterms(term, seen)]);
    for (const { range = [] } of terms) terms.push(...range.flatMap((end) => [...subterms(end, seen)]));
    this.atoms = [...this.shown, ...terms.filter(isAtom)];
    const names = new Set(terms.map(({ name }) => name));
    this.text = [
      ...series.all
        .filter(({ name }) => names.has(name))
        .map(({ name, kind, body }) => `; ${name} is the ${kind} of ${body.smt} below its argument`),
      ...[...meanings].filter(([name]) => names.has(name)).map(([name, { smt }]) => `; ${name} stands for ${smt}`),
      ...new Set(this.atoms.map(declarationOf)),
      `(assert ${and(...this.atoms.flatMap(boundsOfAtom)).smt}) ; bounds`,
      ...lemmas.map(({ name, holds }) => `(assert ${holds.smt}) ; lemma: ${name}`),
      ...[...remainderFacts(terms), ...parityFacts(terms)].map((fact) => `(assert ${fact}) ; true of all integers`),
      ...assertions.filter((term) => term !== TRUE).map(({ smt }) => `(assert ${smt})`),
    ].join('\n');
  }

  private allStages(): (() => void)[][] {
    const folds = new FoldLemmas(this.grounding, this.instances);
    const bits = new BitLemmas(this.grounding.assertions, this.instances);
    return [
      [() => folds.plain(), () => bits.plain()],
      [() => folds.inRanges(), () => bits.newBits(0)],
      [() => folds.rare(), () => bits.newBits(1)],
      [() => folds.comparisons()],
      [() => folds.cutRanges(), () => folds.plain(), () => folds.inRanges(), () => bits.newBits(2)],
    ];
  }

  /** Adds lemmas that these values of the atoms may break. False if there are none. */
  refute(values: readonly number[]): boolean {
    const { instances } = this;
    const { length } = instances.all;
    instances.model = new Model(this.atoms, values);
    this.stages ??= this.allStages();
    for (const stage of this.stages) if (instances.all.length === length) for (const add of stage) add();
    this.write();
    return instances.all.length > length;
  }
}
