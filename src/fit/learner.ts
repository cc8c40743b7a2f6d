// The simplest formula that fits a set of examples. Whether it holds beyond them is for the caller to find out.
import { seeded } from '../common/random.js';
import { sizeOfArgs } from '../domain/enumerate.js';
import { type Budget, STEPS_PER_SECOND } from '../engine/budget.js';
import { compileFormula } from '../expr/javascript.js';
import type { Expr } from '../expr/tree.js';
import type { InputDeclaration } from '../rules/types.js';
import { Atoms, type Bits } from './atoms.js';
import { DecisionLists, type Task } from './decision-list.js';
import type { Example } from './features.js';
import { byCases, fewValues, periodicFormula } from './periodic.js';
import { cover } from './set-cover.js';

export interface Guess {
  readonly formula: Expr;
  /** Whether it has so much freedom that fitting the examples says little. */
  readonly needsProof: boolean;
  holds(args: Example['args']): boolean;
}

export const fits = (guess: Guess, examples: readonly Example[]): boolean =>
  examples.every(({ args, label }) => guess.holds(args) === label);

export interface Wishes {
  /** Use only what the prover can read, and allow formulas that are worthless without a proof. */
  readonly provableOnly: boolean;
  readonly budget: Budget;
}

/** Beyond this, a formula put together from atoms is more likely a coincidence than a law. */
const MOST_COST_ON_TRUST = 24;
/** Where the search for a composed formula stops, and where that for a union of regions does. */
const MOST_COST = 34;
const MOST_COST_WITH_PROOF = 600;
/** How many examples a search starts on, and how many of those that its guess gets wrong are added each round. */
const CHOSEN = { smallest: 260, ofEachLabel: 160, firstWrong: 8, wrong: 40 };
const CHOSEN_FOR_REGIONS = { start: 1200, among: 3000, wrong: 150 };
const MOST_ROUNDS = 12;
const STEPS = { example: 60, besidePeriod: STEPS_PER_SECOND / 2 };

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

  private guess(formula: Expr, needsProof: boolean): Guess {
    const run = compileFormula(formula, Object.keys(this.input));
    return { formula, needsProof, holds: (args) => Boolean(run(...args)) };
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

  private composed({ provableOnly, budget }: Wishes, bound: number): Expr | undefined {
    const examples = this.shuffled();
    const atoms = new Atoms(this.input, examples, provableOnly, budget);
    const task = taskOf(examples);
    let best: Expr | undefined;
    for (const [tier, leastCostOfNext] of atoms.tiers()) {
      best = new DecisionLists(tier, budget).best(task, best?.cost ?? bound) ?? best;
      if ((best?.cost ?? bound) <= leastCostOfNext || budget.isSpent) break;
    }
    return best;
  }

  private covered({ budget }: Wishes): Expr | undefined {
    const examples = this.shuffled();
    const atoms = new Atoms(this.input, examples, true, budget);
    const regional = atoms.regional();
    const sizes = examples.map(({ args }) => sizeOfArgs({ input: this.input }, args));
    const order = [...examples.keys()].sort((a, b) => sizes[b] - sizes[a]);
    const regions = (keep?: (example: Example) => boolean): Expr | undefined =>
      cover(taskOf(examples, keep), regional, order, MOST_COST_WITH_PROOF, budget);
    const whole = regions();
    const at = Object.values(this.input).findIndex(fewValues);
    if (whole || at < 0) return whole;
    const values = fewValues(Object.values(this.input)[at]) ?? [];
    const cases = values.map((value) => [value, regions(({ args }) => args[at] === value)] as const);
    return cases.every(([, formula]) => formula)
      ? byCases(Object.keys(this.input)[at], cases as [number, Expr][])
      : undefined;
  }

  /** Repeats a search, feeding back what it gets wrong, until it fits all the examples. */
  private refined(
    examples: readonly Example[],
    { budget }: Wishes,
    needsProof: boolean,
    search: () => Expr | undefined,
  ): Guess | undefined {
    for (let round = 0; round < MOST_ROUNDS && !budget.isSpent; round++) {
      const formula = search();
      if (!formula) return undefined;
      const guess = this.guess(formula, needsProof || formula.cost > MOST_COST_ON_TRUST);
      const wrong = examples.filter(({ args, label }) => guess.holds(args) !== label);
      budget.spend(STEPS.example * examples.length);
      if (wrong.length === 0) return guess;
      for (const example of wrong.slice(0, CHOSEN.firstWrong)) this.chosen.add(example);
      this.choose(wrong, (needsProof ? CHOSEN_FOR_REGIONS : CHOSEN).wrong);
    }
    return undefined;
  }

  /** `examples` starts with the smallest inputs. */
  learn(examples: readonly Example[], wishes: Wishes): Guess | undefined {
    if (examples.length === 0) return undefined;
    const { provableOnly, budget } = wishes;
    if (this.chosen.size === 0) {
      for (const example of examples.slice(0, CHOSEN.smallest)) this.chosen.add(example);
      const labelled = (label: boolean): Example[] => examples.filter((example) => example.label === label);
      for (const label of [true, false]) this.choose(labelled(label), CHOSEN.ofEachLabel);
    }
    budget.spend(STEPS.example * examples.length);
    const pattern = periodicFormula(this.input, examples);
    const guess = pattern && this.guess(pattern, false);
    const periodic = guess && fits(guess, examples) ? guess : undefined;
    // With a period in hand, a decision list is only worth a short look, and only if it is as easy to prove. Where a
    // proof is wanted, most of the effort is kept for regions.
    const first = periodic
      ? { provableOnly: true, budget: budget.part(STEPS.besidePeriod) }
      : { provableOnly, budget: budget.part(budget.left / (provableOnly ? 3 : 1)) };
    const bound = Math.min(MOST_COST, (periodic?.formula.cost ?? Infinity) - 0.5);
    const found = this.refined(examples, first, false, () => this.composed(first, bound)) ?? periodic;
    if (found || !provableOnly) return found;
    this.choose(examples.slice(0, CHOSEN_FOR_REGIONS.among), CHOSEN_FOR_REGIONS.start);
    return this.refined(examples, wishes, true, () => this.covered(wishes));
  }
}
