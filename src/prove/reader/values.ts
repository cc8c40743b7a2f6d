// What JavaScript expressions stand for while a function is run on unknowns.
import { and, bool, eq, FALSE, int, ite, not, or, type Term, TRUE, Unsupported } from '../../expr/terms.js';

/** The variable of a counted loop. It takes the values `first`, `first + step`, ... for as long as `test` holds. */
export interface Counter {
  readonly variable: Term;
  readonly first: Term;
  readonly step: number;
  readonly test: Term;
}

/** A list holds this item for each value of the counters for which the guard is true. */
export interface Item {
  readonly counters: readonly Counter[];
  readonly guard: Term;
  value: Value;
}

/** Where something was made: inside how many counted loops, under which condition, and when. */
export interface Origin {
  readonly step: number;
  readonly depth: number;
  readonly path: Term;
}

export interface List {
  readonly kind: 'list';
  readonly items: Item[];
  /** Absent once the list may no longer change, because it is shared or has been read inside a counted loop. */
  origin?: Origin;
}

export interface Scalar {
  /** A symbol is a string, undefined, null or a boolean among those, as its number in `SYMBOLS`. */
  readonly kind: 'int' | 'bool' | 'symbol';
  readonly term: Term;
}

/**
 * What becomes of an iterator as soon as a call returns it: the engine copies each item, it is read to its end, or a
 * loop's body runs between its items. Iterators are lazy and can be read only once, so one that is kept is refused.
 */
export type Use = 'copied' | 'drained' | 'stepped';

export type Value =
  | Scalar
  | List
  | { readonly kind: 'ratio'; readonly top: Term; readonly bottom: Term }
  | { readonly kind: 'record'; readonly members: ReadonlyMap<string, Value> }
  | { readonly kind: 'function'; readonly arity: number; call(args: Value[], use?: Use): Value };

const SYMBOLS = [undefined, null, false, true, 'alice', 'bob', 'draw'] as const;

export const intValue = (term: Term): Scalar => ({ kind: 'int', term });
export const boolValue = (term: Term): Scalar => ({ kind: 'bool', term });

export function symbol(value: unknown): Scalar {
  const code = SYMBOLS.indexOf(value as undefined);
  if (code < 0)
    throw new Unsupported(
      typeof value === 'string' ? `the string ${JSON.stringify(value)}` : `the literal ${String(value)}`,
    );
  return { kind: 'symbol', term: int(code) };
}

export const UNDEFINED = symbol(undefined);

/** The length that `push` returns, which is not tracked. Any use of it is refused. */
export const UNREADABLE: Value = { kind: 'record', members: new Map() };

export const tuple = (values: readonly Value[], origin?: Origin): List => ({
  kind: 'list',
  items: values.map((value) => ({ counters: [], guard: TRUE, value })),
  origin,
});

export const isTuple = (list: List): boolean =>
  list.items.every(({ guard, counters }) => guard === TRUE && counters.length === 0);

function asSymbol(value: Value): Term | undefined {
  if (value.kind === 'bool') return ite(value.term, symbol(true).term, symbol(false).term);
  return value.kind === 'symbol' ? value.term : undefined;
}

/** The condition under which a value is one of these. */
export function isOneOf(value: Value, ...options: unknown[]): Term {
  const code = asSymbol(value);
  return code ? or(...options.map((option) => eq(code, symbol(option).term))) : FALSE;
}

export function truthOf(value: Value): Term {
  if (value === UNREADABLE) throw new Unsupported('the result of push');
  if (value.kind === 'bool') return value.term;
  if (value.kind === 'int') return not(eq(value.term, int(0)));
  if (value.kind === 'ratio') return not(eq(value.top, int(0)));
  return value.kind === 'symbol' ? not(isOneOf(value, undefined, null, false)) : bool(true);
}

/** `===` on anything but numbers. */
export function sameSymbol(a: Value, b: Value): Term {
  const [x, y] = [asSymbol(a), asSymbol(b)];
  if (x && y) return eq(x, y);
  if (x || y) return FALSE;
  throw new Unsupported('a comparison of arrays or objects');
}

/** A value and all that it contains. */
export function* contentsOf(value: Value): Generator<Value> {
  yield value;
  if (value.kind === 'list') for (const item of value.items) yield* contentsOf(item.value);
  if (value.kind === 'record') for (const member of value.members.values()) yield* contentsOf(member);
}

/** Refuses any later change to the arrays in a value. */
export function seal(value: Value): void {
  for (const part of contentsOf(value)) if (part.kind === 'list') part.origin = undefined;
}

/** A copy that later changes to the original do not reach. */
export function frozenCopy(value: Value): Value {
  if (value.kind === 'list')
    return { kind: 'list', items: value.items.map((item) => ({ ...item, value: frozenCopy(item.value) })) };
  if (value.kind !== 'record') return value;
  return { kind: 'record', members: new Map([...value.members].map(([name, member]) => [name, frozenCopy(member)])) };
}

/** `test ? a : b`. Arrays are copied into the result, so neither they nor it may change afterwards. */
export function choose(test: Term, a: Value, b: Value): Value {
  if (test.op === 'bool') return test.value ? a : b;
  if (a === b) return a;
  if (a.kind === 'list' && b.kind === 'list') {
    a.origin = b.origin = undefined;
    if (isTuple(a) && isTuple(b) && a.items.length === b.items.length) {
      return tuple(a.items.map(({ value }, i) => choose(test, value, b.items[i].value)));
    }
    const when = (list: List, guard: Term): Item[] =>
      list.items.map((item) => ({ ...item, guard: and(guard, item.guard) }));
    return { kind: 'list', items: [...when(a, test), ...when(b, not(test))] };
  }
  if (a.kind === 'record' && b.kind === 'record' && a.members.size === b.members.size) {
    if ([...a.members.keys()].some((name) => !b.members.has(name)))
      throw new Unsupported('objects that differ in shape');
    const members = [...a.members].map(
      ([name, member]) => [name, choose(test, member, b.members.get(name) ?? UNDEFINED)] as const,
    );
    return { kind: 'record', members: new Map(members) };
  }
  if ((a.kind === 'int' || a.kind === 'bool') && a.kind === b.kind)
    return { kind: a.kind, term: ite(test, a.term, b.term) };
  const [x, y] = [asSymbol(a), asSymbol(b)];
  if (x && y) return { kind: 'symbol', term: ite(test, x, y) };
  throw new Unsupported('a value whose type depends on a condition');
}
