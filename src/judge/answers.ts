// The right answers, and how a solution's are compared with them.

import { shortened, show } from '../common/text.js';
import { magnitudeOf } from '../domain/coverage.js';
import { weightOf } from '../domain/enumerate.js';
import { type Budget, STEPS_PER_SECOND } from '../engine/budget.js';
import type { Format } from '../input/format.js';
import { withinReach } from '../rules/errors.js';
import type { Answer, Game } from '../rules/game.js';
import { limitsOf } from '../rules/game.js';
import { type Json, narrow } from '../rules/position.js';
import type { Args, Domain } from '../rules/types.js';
import { Solver } from '../solve/solver.js';
import type { Beyond } from './beyond.js';

export interface Case {
  readonly args: Args;
  /** Absent where nothing can tell. */
  readonly expected?: Answer;
  readonly isBeyondSearch?: boolean;
}

/** What search may spend on one case. */
const STEPS_PER_CASE = 0.2 * STEPS_PER_SECOND;

export class Oracle {
  readonly solver: Solver;
  /** The inputs to try. */
  readonly domain: Domain;
  beyond?: Beyond;
  /** The largest that search has solved. */
  private readonly reach = { weight: 0, magnitude: 0 };

  constructor(
    readonly game: Game,
    format?: Format,
  ) {
    const limits = limitsOf(game);
    const valid = (...args: Args): boolean => Boolean(format?.canHold(args)) && (limits.valid?.(...args) ?? true);
    this.domain = format ? { ...limits, valid } : limits;
    this.solver = new Solver(game);
  }

  /** Undefined when search cannot reach the answer. A built-in solution always does. */
  caseFor(args: Args, budget: Budget): Case | undefined {
    const answer = (): Answer => this.solver.answer(args);
    const search = (): Answer | undefined =>
      budget.isSpent ? undefined : this.solver.meter.within(budget.part(STEPS_PER_CASE), answer);
    const expected = this.game.solution ? withinReach(answer) : search();
    if (expected === undefined) return undefined;
    this.reach.weight = Math.max(this.reach.weight, weightOf(args));
    this.reach.magnitude = Math.max(this.reach.magnitude, magnitudeOf(args));
    return { args, expected };
  }

  /** On a much larger input than search has solved, one call to the rules may never return. */
  isSearchable(args: Args): boolean {
    return (
      Boolean(this.game.solution) || (weightOf(args) <= this.reach.weight && magnitudeOf(args) <= this.reach.magnitude)
    );
  }

  /** The cases, with answers for those that lack one, as far as anything can give them. */
  async answered<C extends Case>(cases: readonly C[]): Promise<C[]> {
    const open = cases.filter(({ expected }) => expected === undefined);
    const answers = (await this.beyond?.answers(open.map(({ args }) => args))) ?? [];
    const found = new Map(open.map((one, i) => [one, answers[i]]));
    return cases.map((one) => (found.has(one) ? { ...one, expected: found.get(one), isBeyondSearch: true } : one));
  }
}

/** A program's output as the kind of answer that is expected, or else as it is. */
export function readPrinted(output: string, expected: Answer): Answer {
  const text = output.trim();
  if (typeof expected === 'boolean') return /^(true|false)$/i.test(text) ? text.length === 4 : shortened(text, 300);
  if (typeof expected === 'number') return /^[+-]?\d+$/.test(text) ? Number(text) : shortened(text, 300);
  const word = text.replace(/^"(.*)"$/, '$1');
  return word.toLowerCase() === expected.toLowerCase() ? expected : shortened(word, 300);
}

export function readReturned(value: unknown): Json {
  const plain = typeof value === 'bigint' ? narrow(value) : (value ?? null);
  if (plain === null || typeof plain === 'boolean' || Number.isFinite(plain)) return plain as Json;
  return shortened(typeof plain === 'string' ? plain : show(plain), 300);
}

/** What is amiss with an answer that is not even of the right kind. */
export function formFault(actual: Json, expected: Answer, printed: boolean): string | undefined {
  if (printed && actual === '') return 'It printed nothing.';
  if (actual === null) return 'It returned nothing.';
  if (typeof actual === typeof expected) return undefined;
  const kind =
    typeof expected === 'boolean' ? 'true or false' : typeof expected === 'number' ? 'an integer' : 'a string';
  return printed ? `It must print ${kind}, and nothing else.` : `It must return ${kind}.`;
}
