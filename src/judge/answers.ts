// The right answers, and how a solution's are compared with them.

import { shortened, show } from '../common/text.js';
import { withinReach } from '../rules/errors.js';
import type { Answer, Game } from '../rules/game.js';
import { type Json, narrow } from '../rules/position.js';
import type { Args } from '../rules/types.js';
import { Solver } from '../solve/solver.js';

export interface Case {
  readonly args: Args;
  readonly expected: Answer;
}

/** Counted in work, so that a rules file gets the same cases on every machine. The seconds are a last resort. */
const REACH = { maxPositions: 150_000, maxMoves: 2_000_000, maxSeconds: 10 };

export class Oracle {
  readonly solver: Solver;
  private moves = 0;
  private readonly began = performance.now();

  constructor(readonly game: Game) {
    this.solver = new Solver(game, game.solution ? {} : REACH);
  }

  /** Undefined when search cannot reach the answer. */
  caseFor(args: Args): Case | undefined {
    const expected = withinReach(() => this.solver.answer(args));
    this.moves += this.solver.meter.moves;
    return expected === undefined ? undefined : { args, expected };
  }

  /** The same, but also undefined once search has examined so many moves in all. */
  caseWithin(moves: number, args: Args): Case | undefined {
    const isSpent = this.moves >= moves || performance.now() - this.began > 2000 * REACH.maxSeconds;
    return isSpent && !this.game.solution ? undefined : this.caseFor(args);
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
