// Smaller inputs to try in place of one that fails.

import { lettersOf, originOf } from '../domain/enumerate.js';
import { smallerInputs } from '../domain/shrink.js';
import { checkArgs } from '../domain/validate.js';
import type { Args, Domain, InputType, Value } from '../rules/types.js';

type Graph = readonly (readonly number[])[];

/** Lists of lists are often adjacency lists, which stay valid only if a node or an edge goes from both sides. */
function* smallerGraphs(graph: Graph): Generator<Value> {
  for (let gone = graph.length - 1; gone >= 0; gone--) {
    yield graph.toSpliced(gone, 1).map((next) => next.filter((b) => b !== gone).map((b) => (b > gone ? b - 1 : b)));
  }
  for (const [a, next] of graph.entries()) {
    for (const b of next.filter((other) => other > a)) {
      yield graph.map((row, i) => row.filter((j) => !(i === a && j === b) && !(i === b && j === a)));
    }
  }
}

/** Two items from anywhere, since dropping one changes whose turn it is. */
function* withoutPairs(items: readonly Value[]): Generator<Value[]> {
  for (let j = 2; j < items.length; j++) for (let i = 0; i < j - 1; i++) yield items.toSpliced(j, 1).toSpliced(i, 1);
}

function* levelled(items: readonly Value[], level: number): Generator<Value> {
  for (let parts = 1; parts <= 8; parts *= 2) {
    for (let part = 0; part < parts; part++) {
      const changed = items.map((item, i) => (Math.floor((i * parts) / items.length) === part ? level : item));
      if (changed.some((item, i) => item !== items[i])) yield changed;
    }
  }
}

function* reshaped(type: InputType, value: Value): Generator<Value> {
  if (type.type === 'int') return;
  const items = [...(value as Iterable<Value>)];
  if (items.length <= 12) for (const rest of withoutPairs(items)) yield type.type === 'list' ? rest : rest.join('');
  if (type.type === 'string') {
    const [first] = lettersOf(type);
    if (items.some((letter) => letter !== first)) yield first.repeat(items.length);
    return;
  }
  if (type.of.type === 'int' && items.length > 12) yield* levelled(items, originOf(type.of));
  if (type.of.type === 'list' && type.of.of.type === 'int') yield* smallerGraphs(value as Graph);
}

/** A long string with fewer different letters is easier to read. The alphabet's first letter alone may not do. */
function* plainer(type: InputType, value: Value): Generator<string> {
  if (type.type !== 'string') return;
  const [, second, ...later] = lettersOf(type);
  const text = value as string;
  for (const letter of later) if (text.includes(letter)) yield text.split(letter).join(second);
}

function isInput(domain: Domain, args: Args): boolean {
  try {
    return Boolean(checkArgs(domain, args));
  } catch {
    return false;
  }
}

function* varied(domain: Domain, args: Args, vary: typeof reshaped): Generator<Args> {
  for (const [i, type] of Object.values(domain.input).entries()) {
    for (const value of vary(type, args[i])) if (isInput(domain, args.with(i, value))) yield args.with(i, value);
  }
}

export function* simplerInputs(domain: Domain, args: Args): Generator<Args> {
  yield* varied(domain, args, reshaped);
  yield* smallerInputs(domain, args);
  yield* varied(domain, args, plainer);
}
