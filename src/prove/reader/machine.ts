// The state of running a function on unknowns. Both sides of every branch are run, each under its condition.
import { and, div, eq, FALSE, implies, int, ite, not, rem, type Term, TRUE, Unsupported } from '../../expr/terms.js';
import {
  type Counter,
  choose,
  type Item,
  intValue,
  isTuple,
  type List,
  type Origin,
  tuple,
  type Value,
} from './values.js';

/** Something that must hold for the translation to be faithful. It becomes a proof obligation. */
export interface Requirement {
  readonly holds: Term;
  /** The construct, in words, for when it does not hold. */
  readonly construct: string;
}

export class Machine {
  /** The condition under which the present function was called. */
  outer = TRUE;
  /** The condition, within the present function, under which the present statement runs. */
  path = TRUE;
  counters: readonly Counter[] = [];
  readonly requirements: Requirement[] = [];
  /** The results of arithmetic, which JavaScript rounds if they pass 2^53, and the counters that they may read. */
  readonly computed = new Map<string, Term>();
  readonly loops: Counter[] = [];
  private steps = 0;
  private labels = 0;
  /** The origins of the places that have been changed. */
  private readonly changes: Origin[] = [];

  get here(): Origin {
    return { depth: this.counters.length, path: and(this.outer, this.path), step: this.steps };
  }

  step(): void {
    if (++this.steps > 200_000) throw new Unsupported('too much work in loops over constants');
  }

  /** A name for a counter that no other variable has. */
  label(name: string): string {
    return `${name}.${++this.labels}`;
  }

  require(condition: Term, construct: string): void {
    const holds = implies(this.here.path, condition);
    if (holds !== TRUE) this.requirements.push({ holds, construct });
  }

  /** Runs a job under one more condition and inside more counted loops. */
  under<T>(guard: Term, job: () => T, counters: readonly Counter[] = []): T {
    const { path, counters: before } = this;
    if (counters.some((counter) => before.includes(counter))) throw new Unsupported('two nested loops over one list');
    this.path = and(path, guard);
    this.counters = [...before, ...counters];
    const result = job();
    this.path = path;
    this.counters = before;
    return result;
  }

  /** Runs a job that is not run exactly when JavaScript would, so it must change nothing but the place that is `allowed`. */
  purely<T>(job: () => T, allowed?: { origin?: Origin }): T {
    const { steps, changes } = this;
    const from = changes.length;
    const result = job();
    if (changes.slice(from).some((origin) => origin !== allowed?.origin && origin.step <= steps)) {
      throw new Unsupported('a side effect in the head of a loop, or in reduce()');
    }
    return result;
  }

  integer(value: Value): Term {
    if (value.kind === 'int') return value.term;
    if (value.kind === 'bool') return ite(value.term, int(1), int(0));
    if (value.kind !== 'ratio') throw new Unsupported('arithmetic on something other than an integer');
    this.require(eq(rem(value.top, value.bottom), int(0)), 'a division that can leave a fraction');
    return div(value.top, value.bottom);
  }

  computes(term: Term): Term {
    this.computed.set(term.smt, term);
    return term;
  }

  divisor(term: Term): Term {
    this.require(not(eq(term, int(0))), 'a division that can be by zero');
    return term;
  }

  choose(test: Term, a: Value, b: Value): Value {
    const settled = (value: Value, guard: Term): Value =>
      value.kind === 'ratio' ? intValue(this.under(guard, () => this.integer(value))) : value;
    return choose(test, settled(a, test), settled(b, not(test)));
  }

  /** What a place made at `origin` holds after being assigned here. */
  assigned(origin: Origin | undefined, fresh: Value, old: Value): Value {
    const { depth, path } = this.here;
    if (!origin) throw new Unsupported('a change to a constant, a shared array or the counter of a loop');
    if (origin.depth !== depth) throw new Unsupported('a variable that a counted loop keeps changing');
    this.changes.push(origin);
    return path.smt === origin.path.smt ? fresh : this.choose(path, fresh, old);
  }

  list(values: readonly Value[] = []): List {
    return tuple(values, this.here);
  }

  push(list: List, value: Value): void {
    const { origin } = list;
    if (!origin) throw new Unsupported('a change to an array that is shared, or that its own loop reads');
    const { path } = this.here;
    if (path === FALSE) return;
    this.changes.push(origin);
    const counters = this.counters.slice(origin.depth);
    list.items.push({ counters, guard: counters.length === 0 && path.smt === origin.path.smt ? TRUE : path, value });
  }

  /** The items of a list. One run of a loop's body stands for all, so a list that it reads must never change again. */
  items(value: Value): readonly Item[] {
    if (value.kind !== 'list') throw new Unsupported('a loop or index over something other than an array');
    if (value.origin && value.origin.depth < this.counters.length) value.origin = undefined;
    return [...value.items];
  }

  /** The elements of an array whose length is fixed. */
  elements(value: Value): Value[] {
    const items = this.items(value);
    if (!isTuple(value as List)) throw new Unsupported('an index into, or the length of, an array of varying length');
    return items.map((item) => item.value);
  }

  /** Runs a job for each item, under the item's own guard. The index is given only where the length is fixed. */
  forEach(list: Value, job: (value: Value, index?: Value) => void): void {
    const items = this.items(list);
    const indexed = isTuple(list as List);
    for (const [i, item] of items.entries()) {
      this.under(item.guard, () => job(item.value, indexed ? intValue(int(i)) : undefined), item.counters);
    }
    this.checkSame(list, items);
  }

  checkSame(list: Value, items: readonly Item[]): void {
    if ((list as List).items.length !== items.length)
      throw new Unsupported('an array that grows while it is looped over');
  }
}
