// Solves inputs of a game, all the small ones in order and then random larger ones, and says what it has tried.

import { seeded } from '../common/random.js';
import { plural, showInput } from '../common/text.js';
import { countInputs, declaredInputs, sizeOfArgs } from '../domain/enumerate.js';
import { randomInput, type Scale } from '../domain/sample.js';
import { meetsCondition } from '../domain/validate.js';
import { badRules, withinReach } from '../rules/errors.js';
import { domainOf, type Game } from '../rules/game.js';
import { keyOf, named } from '../rules/position.js';
import type { Args, Domain, Winner } from '../rules/types.js';
import type { Solver } from '../solve/solver.js';

export type Case = readonly [args: Args, winner: Winner];

/** What a claim was tried on. */
export interface Tried {
  /** How many of the smallest inputs, with none left out. */
  readonly smallest: number;
  /** How many larger ones, picked at random. */
  readonly random: number;
  readonly text: string;
}

const HIGHEST_LEVEL = 60;

export class Trials {
  /** Whether every valid input has been solved. */
  exhausted = false;
  readonly domain: Domain;
  private readonly inputs: Iterator<Args>;
  private readonly random = seeded(1025);
  private readonly picked = new Set<string>();
  private waiting?: Args;
  private count = 0;
  private last?: Args;
  private largest?: Args;
  /** The level of the largest random inputs. It rises while they are quick to solve, and falls when they are not. */
  private frontier = 0;

  constructor(readonly solver: Solver) {
    this.domain = domainOf(solver.game);
    this.inputs = declaredInputs(this.domain);
  }

  get game(): Game {
    return this.solver.game;
  }

  /** Undefined if it takes longer than `seconds`. */
  winner(args: Args, seconds: number): Winner | undefined {
    return withinReach(() => this.solver.meter.narrowed({ maxSeconds: seconds }, () => this.solver.winner(args)));
  }

  /** The next inputs in order of size, for at most so long. A later call goes on from there. */
  *smallest(seconds: number, most = Infinity): Generator<Case> {
    const stop = performance.now() + seconds * 1000;
    for (let given = 0; given < most && performance.now() < stop; ) {
      const args: Args | undefined = this.waiting ?? this.inputs.next().value;
      if (!args) {
        if (this.count === 0) throw badRules('valid() refuses every input.');
        this.exhausted = countInputs(this.domain) < Infinity;
        return;
      }
      if (!meetsCondition(this.domain, args)) continue;
      // With not even one input solved there is nothing to say, so the first may take as long as the limits allow.
      const winner = this.last
        ? this.winner(args, Math.max(0.05, (stop - performance.now()) / 1000))
        : this.solver.winner(args);
      this.waiting = winner ? undefined : args;
      if (!winner) return;
      this.count++;
      this.last = args;
      given++;
      yield [args, winner];
    }
  }

  /**
   * Random inputs beyond those, which grow for as long as they can be solved quickly. Given a prediction, they are
   * balanced between its two answers: losses are often so rare that chance alone would never test one.
   */
  *larger(seconds: number, most = Infinity, predicts?: (args: Args) => boolean): Generator<Case> {
    const stop = performance.now() + seconds * 1000;
    const covered = this.last ? sizeOfArgs(this.domain, this.last) : 0;
    for (let given = 0, repeats = 0; given < most && repeats < 2000 && !this.exhausted && performance.now() < stop; ) {
      const atFrontier = this.random(0, 1) === 0;
      const scale = this.scaleAt(atFrontier ? this.frontier : (this.frontier * this.random(0, 100)) / 100, covered);
      let args = randomInput(this.domain, this.random, scale);
      for (let tries = 0; args && predicts && tries < 60 && predicts(args) !== (given % 2 === 0); tries++) {
        args = randomInput(this.domain, this.random, scale);
      }
      const isNew = args && sizeOfArgs(this.domain, args) >= covered && !this.picked.has(keyOf(args));
      const began = performance.now();
      const winner = args && isNew ? this.winner(args, 0.06) : undefined;
      const step = !args || performance.now() - began > 20 ? -0.6 : atFrontier ? 0.12 : 0;
      this.frontier = Math.min(Math.max(0, this.frontier + step), HIGHEST_LEVEL);
      repeats++;
      if (!args || !winner) continue;
      this.picked.add(keyOf(args));
      if (!this.largest || sizeOfArgs(this.domain, args) > sizeOfArgs(this.domain, this.largest)) this.largest = args;
      given++;
      repeats = 0;
      yield [args, winner];
    }
  }

  private scaleAt(level: number, covered: number): Scale {
    const capped = (length: number, magnitude: number): Scale => ({
      length: Math.min(400, Math.ceil(length)),
      magnitude: Math.min(1e9, Math.ceil(magnitude)),
    });
    const types = Object.values(this.domain.input).map(({ type }) => type);
    if (types.every((type) => type === 'int')) return capped(0, (covered + 4) * 1.4 ** level);
    const [length, magnitude] = [3 * 1.15 ** level, 4 * 1.2 ** level];
    // Long lists of small values and short lists of large ones are both within reach where long and large is not.
    const trade = types.includes('list') ? this.random(0, 2) : 0;
    return [capped(length, magnitude), capped(3, magnitude ** 1.5), capped(2 * length, 2)][trade];
  }

  get tried(): Tried {
    const { count, picked, last, largest, domain } = this;
    const upTo = (args?: Args): string => (args ? `, up to ${showInput(named(domain.input, args))}` : '');
    const small = this.exhausted
      ? `all ${plural(count, 'valid input')}`
      : `the smallest ${plural(count, 'input')} in order${upTo(last)}`;
    const random = picked.size > 0 ? `; and ${plural(picked.size, 'random larger input')}${upTo(largest)}` : '';
    return { smallest: count, random: picked.size, text: small + random };
  }
}
