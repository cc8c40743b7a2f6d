// A game's rules as formulas over the integers in its positions.
import { show } from '../../common/text.js';
import { compile, type Point } from '../../expr/javascript.js';
import { lower } from '../../expr/lower.js';
import { and, FALSE, int, le, not, type Term, TRUE, Unsupported, variable } from '../../expr/terms.js';
import type { Expr } from '../../expr/tree.js';
import type { Game } from '../../rules/game.js';
import { opponent, type Player, type Position } from '../../rules/types.js';
import { Interpreter } from './interpreter.js';
import type { Machine, Requirement } from './machine.js';
import { Module } from './module.js';
import { Scope } from './scope.js';
import { parseExpression } from './syntax.js';
import { type Counter, intValue, isOneOf, symbol, truthOf, tuple, type Value } from './values.js';

/** How a position is made of integers: it is one, or an array or object of them. */
export class Shape {
  readonly kind: 'int' | 'list' | 'record';
  readonly names: readonly string[];

  constructor(example: Position, suggestions: readonly (readonly string[])[]) {
    if (typeof example !== 'object' || example === null) this.kind = 'int';
    else this.kind = Array.isArray(example) ? 'list' : 'record';
    const keys = this.kind === 'int' ? ['n'] : Object.keys(example as object);
    const fits = suggestions.find((names) => new Set(names).size === keys.length && names.length === keys.length);
    this.names = this.kind === 'record' ? keys : (fits ?? keys.map((_, i) => `p${i}`));
    if (keys.length < 1 || keys.length > 6) throw new Unsupported('positions of more than six integers, or none');
    if (!this.names.every((name) => /^[\p{L}_$][\p{L}\d_$]*$/u.test(name)))
      throw new Unsupported('members with unusual names');
  }

  toPoint(position: Position): Point {
    const isRecord = this.kind === 'record' && position !== null && Object.keys(position).length === this.names.length;
    const point =
      this.kind === 'int'
        ? [position]
        : isRecord
          ? this.names.map((name) => Reflect.get(Object(position), name))
          : position;
    const fits = Array.isArray(point) && (this.kind !== 'record' || isRecord) && point.length === this.names.length;
    if (fits && point.every(Number.isSafeInteger)) return point as Point;
    throw new Unsupported(`a position that is not a fixed number of integers: ${show(position)}`);
  }

  toPosition(point: Point): Position {
    if (this.kind === 'record') return Object.fromEntries(this.names.map((name, i) => [name, point[i]]));
    return this.kind === 'int' ? point[0] : [...point];
  }

  toValue(terms: readonly Term[], machine: Machine): Value {
    const values = terms.map(intValue);
    if (this.kind === 'record')
      return { kind: 'record', members: new Map(this.names.map((name, i) => [name, values[i]])) };
    return this.kind === 'int' ? values[0] : machine.list(values);
  }

  toTerms(value: Value, machine: Machine): Term[] {
    let parts: (Value | undefined)[] = [];
    if (this.kind === 'int') parts = [value];
    else if (this.kind === 'list' && value.kind === 'list') parts = machine.elements(value);
    else if (value.kind === 'record' && this.kind === 'record' && value.members.size === this.names.length) {
      parts = this.names.map((name) => value.members.get(name));
    }
    if (parts.length !== this.names.length || !parts.every((part) => part?.kind === 'int' || part?.kind === 'ratio')) {
      throw new Unsupported('positions that differ in shape');
    }
    return parts.map((part) => machine.integer(part as Value));
  }
}

/** A family of moves: one for each value of the counters for which the guard holds. */
export interface Branch {
  readonly counters: readonly Counter[];
  readonly guard: Term;
  readonly to: readonly Term[];
}

/** What the rules say when one player is to move. */
export interface Turn {
  readonly player: Player;
  /** Where `result` gives the game to the mover, to the opponent, or ends it in any way. */
  readonly won: Term;
  readonly lost: Term;
  readonly over: Term;
  readonly branches: readonly Branch[];
  readonly requirements: readonly Requirement[];
}

/** The rules' own names for the parts of a position. */
export function namesInRules(game: Game): string[] {
  const [first] = new Module().locate(game.rules.moves).node.params;
  const parts = first?.type === 'ArrayPattern' ? first.elements : [first];
  return parts.flatMap((part) => (part?.type === 'Identifier' ? part.name : []));
}

/** Reads one game. Each method collects its requirements in the machine of the interpreter that it is given. */
export class Translator {
  private readonly module: Module;

  constructor(
    private readonly game: Game,
    readonly shape: Shape,
  ) {
    this.module = new Module(game.source);
  }

  interpreter(): Interpreter {
    return new Interpreter(this.module);
  }

  turn(player: Player, position: readonly Term[], interpreter = this.interpreter()): Turn {
    const { rules } = this.game;
    const { machine } = interpreter;
    const ask = (fn: unknown): Value => interpreter.run(fn, [this.shape.toValue(position, machine), symbol(player)]);
    const result = rules.result ? ask(rules.result) : symbol(undefined);
    const over = not(isOneOf(result, undefined, null));
    const branches: Branch[] = [];
    const collect = (to: Value): void => {
      const guard = machine.here.path;
      if (guard !== FALSE) branches.push({ counters: machine.counters, guard, to: this.shape.toTerms(to, machine) });
    };
    if (over !== TRUE) machine.under(not(over), () => machine.forEach(ask(rules.moves), collect));
    const [won, lost] = [player, opponent(player)].map((winner) => isOneOf(result, winner));
    return { player, won, lost, over, branches, requirements: machine.requirements };
  }

  /** Throws Unsupported for an expression over the inputs that no proof could use. */
  checkReadable(expression: Expr): void {
    const reader = this.interpreter();
    winsBy(expression, this.opening(reader).inputs, reader);
  }

  /** The inputs as variables, the condition that they are valid, and their first position. */
  opening(interpreter: Interpreter): { inputs: Term[]; valid: Term; start: Term[] } {
    const { rules } = this.game;
    const { machine } = interpreter;
    const inputs = Object.entries(rules.input).map(([name, type]) => {
      if (type.type !== 'int') throw new Unsupported(`the ${type.type} input "${name}"`);
      return variable(name, type.min, type.max);
    });
    const args = inputs.map(intValue);
    machine.path = boundsOf(inputs);
    if (rules.valid) machine.path = and(machine.path, truthOf(interpreter.run(rules.valid, args)));
    const first = rules.start ? interpreter.run(rules.start, args) : args.length === 1 ? args[0] : tuple(args);
    return { inputs, valid: machine.path, start: this.shape.toTerms(first, machine) };
  }
}

export const boundsOf = (variables: readonly Term[]): Term =>
  and(
    ...variables.flatMap((v) => [
      v.low > -Infinity ? le(int(v.low), v) : TRUE,
      v.high < Infinity ? le(v, int(v.high)) : TRUE,
    ]),
  );

/** The value of an expression, such as a claim, over these variables. */
export function translate(text: string, variables: readonly Term[], interpreter: Interpreter): Value {
  const scope = new Scope();
  for (const term of variables) scope.declare(term.name, { value: intValue(term) });
  return interpreter.evaluate(parseExpression(text), scope);
}

/** Where a formula, or a user's claim, says that the player to move wins. */
export function winsBy(formula: Expr, variables: readonly Term[], interpreter: Interpreter): Term {
  const read = (source: string): Term => isOneOf(translate(source, variables, interpreter), true, 'alice');
  return lower(formula, { variables, read, machine: interpreter.machine });
}

/** Goes through the moves of a branch on actual numbers. */
export class Enumerator {
  private readonly loops: { first(at: Point): number; test(at: Point): number; step: number }[];
  private readonly guard: (at: Point) => number;
  private readonly to: ((at: Point) => number)[];

  constructor({ counters, guard, to }: Branch, position: readonly Term[]) {
    const variables = [...position, ...counters.map((counter) => counter.variable)];
    this.loops = counters.map(({ first, test, step }) => ({
      first: compile(first, variables),
      test: compile(test, variables),
      step,
    }));
    this.guard = compile(guard, variables);
    this.to = to.map((term) => compile(term, variables));
  }

  /** The move for these values of the position and the counters, if the guard allows it. */
  move(at: Point): Point | undefined {
    return this.guard(at) ? this.to.map((part) => part(at) + 0) : undefined;
  }

  /** Visits each move until `visit` returns true. Returns false if it gave up after `most` rounds. */
  each(point: Point, visit: (to: Point, counters: Point) => boolean | undefined, most = 200_000): boolean {
    const at = [...point];
    let rounds = 0;
    const run = (depth: number): boolean => {
      if (depth === this.loops.length) {
        const to = this.move(at);
        return Boolean(to && visit(to, at.slice(point.length)));
      }
      const { first, test, step } = this.loops[depth];
      const slot = point.length + depth;
      for (at[slot] = first(at); test(at); at[slot] += step) if (++rounds > most || run(depth + 1)) return true;
      return false;
    };
    run(0);
    return rounds <= most;
  }
}
