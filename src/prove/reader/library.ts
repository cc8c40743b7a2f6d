// The parts of Math, Number, Object and Array that the prover knows.
import {
  abs,
  add,
  and,
  div,
  eq,
  extreme,
  int,
  ite,
  le,
  lt,
  neg,
  not,
  or,
  rem,
  type Term,
  TRUE,
  Unsupported,
  variable,
} from '../../expr/terms.js';
import { binary, truncated } from './arithmetic.js';
import type { Machine } from './machine.js';
import {
  boolValue,
  intValue,
  type List,
  seal,
  truthOf,
  tuple,
  UNDEFINED,
  UNREADABLE,
  type Use,
  type Value,
} from './values.js';

/** `Array.from({ length }, make)`, as a counted loop. */
function generated(machine: Machine, length: Term, make: Value & { kind: 'function' }): Value {
  const list = machine.list();
  const index = variable(machine.label('i'), 0);
  const counter = { variable: index, first: int(0), step: 1, test: lt(index, length) };
  machine.loops.push(counter);
  const fill = (): void => machine.push(list, make.call([UNDEFINED, intValue(index)]));
  machine.under(and(le(int(0), index), counter.test), fill, [counter]);
  return list;
}

export function callGlobal(machine: Machine, name: string, args: readonly Value[]): Value {
  const [x = UNDEFINED] = args;
  const rounded = (round: (top: Term, bottom: Term) => Term): Value =>
    intValue(x.kind === 'ratio' ? round(x.top, x.bottom) : machine.integer(x));
  switch (args.length > 0 ? name : '') {
    case 'Math.min':
    case 'Math.max': {
      const op = name === 'Math.min' ? 'min' : 'max';
      return intValue(args.map((arg) => machine.integer(arg)).reduce((a, b) => extreme(op, a, b)));
    }
    case 'Math.abs':
      return intValue(abs(machine.integer(x)));
    case 'Math.floor':
      return rounded(div);
    case 'Math.ceil':
      return rounded((top, bottom) => neg(div(neg(top), bottom)));
    case 'Math.trunc':
      return rounded(truncated);
    case 'Math.pow':
      return binary(machine, '**', x, args[1] ?? UNDEFINED);
    case 'Object.freeze':
      seal(x);
      return x;
    case 'Array.from': {
      const [, make] = args;
      const length = x.kind === 'record' && x.members.get('length');
      if (!length || make?.kind !== 'function') break;
      return generated(
        machine,
        length.kind === 'ratio' ? div(length.top, length.bottom) : machine.integer(length),
        make,
      );
    }
    case 'Number.isInteger':
      if (x.kind !== 'int' && x.kind !== 'ratio') break;
      return boolValue(x.kind === 'ratio' ? eq(rem(x.top, x.bottom), int(0)) : TRUE);
  }
  throw new Unsupported(`a call to ${name}`);
}

export function elementAt(machine: Machine, list: Value, index: Term): Value {
  const elements = machine.elements(list);
  if (index.op === 'int' || elements.length === 0) return elements[index.value] ?? UNDEFINED;
  machine.require(and(le(int(0), index), lt(index, int(elements.length))), 'an index that can be out of range');
  return elements.reduceRight((later, element, i) => machine.choose(eq(index, int(i)), element, later));
}

/** The elements with one replaced. */
export function replaced(machine: Machine, list: Value, index: Term, value: Value): Value[] {
  const elements = machine.elements(list);
  machine.require(and(le(int(0), index), lt(index, int(elements.length))), 'an index that can be out of range');
  return elements.map((element, i) => machine.choose(eq(index, int(i)), value, element));
}

/** Calls back for each item. The callback may take an index only where the list's length is fixed. */
function eachResult(machine: Machine, list: List, callback: Value, use: (result: Value, value: Value) => void): void {
  if (callback.kind !== 'function') throw new Unsupported('a callback that is not a function');
  machine.forEach(list, (value, index) => {
    if (callback.arity > (index ? 2 : 1)) throw new Unsupported('an index into an array of varying length');
    use(callback.call(index ? [value, index] : [value]), value);
  });
}

/** Whether some item passes. JavaScript stops at the first that does, so the later ones run under that condition. */
function some(machine: Machine, list: List, passes: (value: Value, i: number) => Term): Term {
  let found = or();
  for (const [i, { guard, counters, value }] of machine.items(list).entries()) {
    if (counters.length > 0) throw new Unsupported('a search in an array that a counted loop built');
    found = or(
      found,
      and(
        guard,
        machine.under(and(guard, not(found)), () => passes(value, i)),
      ),
    );
  }
  return found;
}

export function callMethod(machine: Machine, list: List, name: string, args: readonly Value[], use?: Use): Value {
  const [first = UNDEFINED, second = UNDEFINED] = args;
  const result = machine.list();
  const keep = (value: Value): void => machine.push(result, value);
  const keepFlat = (part: Value): void => (part.kind === 'list' ? machine.forEach(part, keep) : keep(part));
  const isCallback = first.kind === 'function' && args.length === 1;
  if (name === 'push') {
    for (const arg of args) machine.push(list, arg);
    return UNREADABLE;
  }
  if (name === 'includes' && args.length === 1) {
    return boolValue(some(machine, list, (value) => truthOf(binary(machine, '===', first, value))));
  }
  if ((name === 'some' || name === 'every') && isCallback && first.arity <= 1) {
    const flip = name === 'some' ? (term: Term): Term => term : not;
    return boolValue(flip(some(machine, list, (value) => flip(truthOf(first.call([value]))))));
  }
  if (name === 'with') return machine.list(replaced(machine, list, machine.integer(first), second));
  if (name === 'at') {
    const index = machine.integer(first);
    return elementAt(machine, list, ite(lt(index, int(0)), add(index, int(list.items.length)), index));
  }
  if (name === 'entries' && use) {
    if (use === 'stepped') list.origin = undefined;
    return tuple(machine.elements(list).map((value, i) => tuple([intValue(int(i)), value])));
  }
  if (name === 'reduce' && first.kind === 'function' && first.arity <= 2) {
    const all = [...args.slice(1, 2), ...machine.elements(list)];
    if (all.length > 0) return machine.purely(() => all.reduce((total, value) => first.call([total, value])));
  }
  if (name === 'slice' && args.length === 0) machine.forEach(list, keep);
  else if (name === 'concat') for (const part of [list, ...args]) keepFlat(part);
  else if (name === 'map' && isCallback) eachResult(machine, list, first, keep);
  else if (name === 'forEach' && isCallback) eachResult(machine, list, first, () => {});
  else if (name === 'filter' && isCallback)
    eachResult(machine, list, first, (test, value) => machine.under(truthOf(test), () => keep(value)));
  else if (name === 'flatMap' && isCallback) eachResult(machine, list, first, keepFlat);
  else throw new Unsupported(`the array method ${name}`);
  return name === 'forEach' ? UNDEFINED : result;
}
