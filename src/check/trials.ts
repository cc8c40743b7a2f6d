// Solves inputs of a game, all the small ones in order and then random larger ones, and says what it has tried.
import { seeded } from '../common/random.js';
import { plural, showInput } from '../common/text.js';
import { Coverage } from '../domain/coverage.js';
import { countInputs, declaredInputs, sizeOfArgs, weightOf } from '../domain/enumerate.js';
import { type Growth, Sampler } from '../domain/sample.js';
import { meetsCondition } from '../domain/validate.js';
import type { Budget } from '../engine/budget.js';
import { badRules } from '../rules/errors.js';
import { domainOf, type Game } from '../rules/game.js';
import { keyOf, named } from '../rules/position.js';
import type { Args, Domain, Winner } from '../rules/types.js';
import type { Solver } from '../solve/solver.js';

export type Case = readonly [args: Args, winner: Winner, score?: number];

/** What a claim was tried on. */
export interface Tried {
  /** How many of the smallest inputs, with none left out. */
  readonly smallest: number;
  /** How many larger ones, picked at random. */
  readonly random: number;
  readonly text: string;
  /** Why these are too few or too small to tell anything, if they are. */
  readonly thin: string | null;
}

const FOR_INTEGERS: Growth = { reach: { magnitude: 1e9, length: 0 }, draws: 800 };
const FOR_SEQUENCES: Growth = { reach: { magnitude: 3000, length: 400 }, draws: 600 };
/** The price of an input, of asking `valid` about it, and of each of its items; what a random one may cost, and above what they stop growing. */
const STEPS = { input: 250, valid: 800, item: 8, most: 6_000_000, affordable: 2_000_000 };
export const STEPS_PER_DRAW = 300;
/** So many draws in a row that give nothing new end a run of random inputs. */
const MOST_IDLE = 2000;
/** Searching from a larger integer is hopeless, and one call to the rules there may never return. */
const SEARCHABLE = 1e7;

export class Trials {
  /** Whether every valid input has been solved. */
  exhausted = false;
  readonly game: Game;
  readonly domain: Domain;
  readonly isIntegers: boolean;
  private readonly inputs: Iterator<Args>;
  private readonly sampler: Sampler;
  private readonly coverage: Coverage;
  private readonly picked = new Set<string>();
  /** What calls to `valid` are charged to. */
  private drawingOn?: Budget;
  private waiting?: Args;
  private count = 0;
  private last?: Args;
  private largest?: Args;

  constructor(readonly solver: Solver) {
    this.game = solver.game;
    const { valid, ...declared } = domainOf(solver.game);
    const priced = (...args: Args): boolean => {
      this.drawingOn?.spend(STEPS.valid + STEPS.item * weightOf(args));
      return Boolean(valid?.(...args));
    };
    this.domain = { ...declared, valid: valid && priced };
    this.isIntegers = Object.values(this.domain.input).every(({ type }) => type === 'int');
    this.coverage = new Coverage(this.domain);
    this.inputs = declaredInputs(this.domain);
    this.sampler = new Sampler(this.domain, seeded(1025), this.isIntegers ? FOR_INTEGERS : FOR_SEQUENCES);
  }

  private caseOf(args: Args): Case {
    const { winner, score } = this.solver.outcome(this.solver.start(args), 'alice');
    return [args, winner, score];
  }

  /** Undefined if the budget does not reach. */
  private solved(args: Args, budget: Budget): Case | undefined {
    budget.spend(STEPS.input + STEPS.item * weightOf(args));
    return this.solver.meter.within(budget, () => this.caseOf(args));
  }

  /** The same for an input that did not come by growing from small ones. */
  suspect(args: Args, budget: Budget): Case | undefined {
    const isHopeless =
      !this.game.solution && args.some((value) => Math.abs(Number(value)) > SEARCHABLE && typeof value === 'number');
    return isHopeless || budget.isSpent ? undefined : this.solved(args, budget);
  }

  /** The next inputs in order of size. A later call goes on from there. */
  *smallest(budget: Budget, most = Infinity): Generator<Case> {
    this.drawingOn = budget;
    for (let given = 0; given < most && !budget.isSpent; ) {
      const args: Args | undefined = this.waiting ?? this.inputs.next().value;
      if (!args) {
        if (this.count === 0) throw badRules('valid() refuses every input.');
        this.exhausted = countInputs(this.domain) < Infinity;
        return;
      }
      if (!meetsCondition(this.domain, args)) continue;
      // With not even one input solved there is nothing to say, so the first may take as long as the limits allow.
      const found = this.last ? this.solved(args, budget) : this.caseOf(args);
      this.waiting = found ? undefined : args;
      if (!found) return;
      this.count++;
      this.last = args;
      this.coverage.add(args);
      given++;
      yield found;
    }
  }

  /**
   * Random inputs beyond those, which grow for as long as they are cheap to solve. Given a prediction, they are
   * balanced between its two answers: losses are often so rare that chance alone would never test one.
   */
  *larger(budget: Budget, most = Infinity, predicts?: (args: Args) => boolean): Generator<Case> {
    this.drawingOn = budget;
    const size = (args?: Args): number => (args ? sizeOfArgs(this.domain, args) : 0);
    for (let given = 0, idle = 0; given < most && idle++ < MOST_IDLE && !this.exhausted && !budget.isSpent; ) {
      const args = this.sampler.next((drawn) => {
        budget.spend(STEPS_PER_DRAW + STEPS.item * weightOf(drawn));
        return !predicts || predicts(drawn) === (given % 2 === 0);
      });
      if (!args || size(args) < size(this.last) || this.picked.has(keyOf(args))) continue;
      const allowed = budget.part(STEPS.most);
      const found = this.solved(args, allowed);
      if (!found || allowed.spent > STEPS.affordable) this.sampler.retreat();
      if (!found) continue;
      this.picked.add(keyOf(args));
      if (!this.largest || size(args) > size(this.largest)) this.largest = args;
      this.coverage.add(args);
      given++;
      idle = 0;
      yield found;
    }
  }

  get tried(): Tried {
    const { count, picked, last, largest, domain } = this;
    const reaching = (args?: Args): string => (args ? `, up to ${showInput(named(domain.input, args))}` : '');
    const small = this.exhausted
      ? `all ${plural(count, 'valid input')}`
      : `the smallest ${plural(count, 'input')} in order${reaching(last)}`;
    const random = picked.size > 0 ? `; and ${plural(picked.size, 'random larger input')}${reaching(largest)}` : '';
    return {
      smallest: count,
      random: picked.size,
      text: small + random,
      thin: this.exhausted ? null : this.coverage.thinness(last),
    };
  }
}
