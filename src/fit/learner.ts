// The simplest formula that fits a set of examples. Whether it holds beyond them is for the caller to find out.

import { seeded } from '../common/random.js';
import { sizeOfArgs } from '../domain/enumerate.js';
import { compileFormula, written } from '../expr/helpers.js';
import { codeOf, type Formula } from '../expr/logic.js';
import type { InputDeclaration } from '../rules/types.js';
import { Atoms, type Bits } from './atoms.js';
import { Composition, type Task } from './decision-list.js';
import type { Example } from './features.js';
import { byCases, fewValues, periodicFormula } from './periodic.js';
import { cover } from './set-cover.js';

export interface Guess {
  readonly text: string;
  readonly cost: number;
  readonly usesHelpers: boolean;
  /** Whether it has so much freedom that fitting the examples says little. */
  readonly needsProof: boolean;
  holds(args: Example['args']): boolean;
}

export interface Wishes {
  /** Use only what the prover can read, and allow formulas that are worthless without a proof. */
  readonly provableOnly: boolean;
  readonly deadline: number;
}

/** Beyond this, a formula put together from atoms is more likely a coincidence than a law. */
const MOST_COST_ON_TRUST = 24;
/** Where the search for a composed formula stops, and where that for a union of regions does. */
const MOST_COST = 34;
const MOST_COST_WITH_PROOF = 600;

function taskOf(examples: readonly Example[], keep: (example: Example) => boolean = () => true): Task {
  const setOf = (wanted: boolean): Bits => {
    const bits = new Int32Array(Math.ceil(examples.length / 32));
    for (const [i, example] of examples.entries())
      if (example.label === wanted && keep(example)) bits[i >> 5] |= 1 << i;
    return bits;
  };
  return { yes: setOf(true), no: setOf(false) };
}

/** Learns from a few hundred examples at a time, and adds those that its guesses get wrong. */
export class Learner {
  private readonly chosen = new Set<Example>();
  private readonly random = seeded(1);

  constructor(private readonly input: InputDeclaration) {}

  private guess(formula: Formula, needsProof: boolean): Guess {
    const names = Object.keys(this.input);
    const text = written(codeOf(formula), names);
    const run = compileFormula(text, names);
    return {
      text,
      cost: formula.cost,
      usesHelpers: text !== codeOf(formula),
      needsProof,
      holds: (args) => Boolean(run(...args)),
    };
  }

  private choose(examples: readonly Example[], count: number): void {
    for (let i = 0; i < Math.min(count, 2 * examples.length); i++)
      this.chosen.add(examples[this.random(0, examples.length - 1)]);
  }

  /** In random order, so that a wrong atom shows in its first words. */
  private shuffled(): Example[] {
    const keyed = [...this.chosen].map((example) => ({ example, key: this.random(0, 2 ** 30) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ example }) => example);
  }

  private composed({ provableOnly, deadline }: Wishes, bound: number): Formula | undefined {
    const examples = this.shuffled();
    const atoms = new Atoms(this.input, examples, provableOnly, deadline);
    const task = taskOf(examples);
    let best: Formula | undefined;
    for (const nextTier of atoms.tiers()) {
      best = new Composition(atoms.list, deadline).best(task, best?.cost ?? bound) ?? best;
      if ((best?.cost ?? bound) <= nextTier || performance.now() > deadline) break;
    }
    return best;
  }

  private covered({ deadline }: Wishes): Formula | undefined {
    const examples = this.shuffled();
    const atoms = new Atoms(this.input, examples, true, deadline);
    const regional = atoms.regional();
    const sizes = examples.map(({ args }) => sizeOfArgs({ input: this.input }, args));
    const order = [...examples.keys()].sort((a, b) => sizes[b] - sizes[a]);
    const whole = cover(taskOf(examples), regional, order, MOST_COST_WITH_PROOF, deadline);
    const at = Object.values(this.input).findIndex(fewValues);
    if (whole || at < 0) return whole;
    const cases = (fewValues(Object.values(this.input)[at]) ?? []).map(
      (value) =>
        [
          value,
          cover(
            taskOf(examples, ({ args }) => args[at] === value),
            regional,
            order,
            MOST_COST_WITH_PROOF,
            deadline,
          ),
        ] as const,
    );
    return cases.every(([, formula]) => formula)
      ? byCases(Object.keys(this.input)[at], cases as [number, Formula][])
      : undefined;
  }

  /** Repeats a search, feeding back what it gets wrong, until it fits all the examples. */
  private refined(
    examples: readonly Example[],
    { deadline }: Wishes,
    needsProof: boolean,
    search: () => Formula | undefined,
  ): Guess | undefined {
    for (let round = 0; round < 12 && performance.now() < deadline; round++) {
      const formula = search();
      if (!formula) return undefined;
      const guess = this.guess(formula, needsProof || formula.cost > MOST_COST_ON_TRUST);
      const wrong = examples.filter(({ args, label }) => guess.holds(args) !== label);
      if (wrong.length === 0) return guess;
      for (const example of wrong.slice(0, 8)) this.chosen.add(example);
      this.choose(wrong, needsProof ? 150 : 40);
    }
    return undefined;
  }

  /** `examples` starts with the smallest inputs. */
  learn(examples: readonly Example[], wishes: Wishes): Guess | undefined {
    if (examples.length === 0) return undefined;
    if (this.chosen.size === 0) {
      for (const example of examples.slice(0, 260)) this.chosen.add(example);
      for (const label of [true, false])
        this.choose(
          examples.filter((example) => example.label === label),
          160,
        );
    }
    const pattern = periodicFormula(this.input, examples);
    const periodic = pattern && this.guess(pattern, false);
    const fits = periodic && examples.every(({ args, label }) => periodic.holds(args) === label) ? periodic : undefined;
    // With a period in hand, a composed formula is only worth a short look, and only if it is as easy to prove.
    const quick = fits && { provableOnly: true, deadline: Math.min(wishes.deadline, performance.now() + 500) };
    const bound = Math.min(MOST_COST, (fits?.cost ?? Infinity) - 0.5);
    const now = performance.now();
    const share = wishes.provableOnly ? { ...wishes, deadline: now + (wishes.deadline - now) / 3 } : wishes;
    const found = this.refined(examples, quick ?? share, false, () => this.composed(quick ?? share, bound)) ?? fits;
    if (found || !wishes.provableOnly) return found;
    this.choose(examples.slice(0, 3000), 1200);
    return this.refined(examples, wishes, true, () => this.covered(wishes));
  }
}
