// Inputs at the edges of what a declaration allows.

import { pick, type Random } from '../common/random.js';
import { lettersOf, originOf } from '../domain/enumerate.js';
import type { Scale } from '../domain/sample.js';
import { meetsCondition } from '../domain/validate.js';
import type { Args, Domain, InputType, Value } from '../rules/types.js';

/** How far to go where the declaration sets no bound. */
const UNBOUNDED: Scale = { magnitude: 10_000, length: 64 };
const LONGEST = 200_000;

function scaleOf(type: InputType): Scale {
  if (type.type === 'int') {
    const origin = originOf(type);
    const { min = origin - UNBOUNDED.magnitude, max = origin + UNBOUNDED.magnitude } = type;
    return { magnitude: Math.max(max - origin, origin - min), length: 0 };
  }
  const length = Math.min(type.maxLength ?? Math.max(UNBOUNDED.length, type.minLength ?? 0), LONGEST);
  return { magnitude: type.type === 'list' ? scaleOf(type.of).magnitude : 0, length };
}

export function largestScale({ input }: Domain): Scale {
  const scales = Object.values(input).map(scaleOf);
  return {
    magnitude: Math.max(...scales.map(({ magnitude }) => magnitude)),
    length: Math.max(...scales.map(({ length }) => length)),
  };
}

/** The smallest value comes first. */
function edgeValues(type: InputType, random: Random, nested = false): Value[] {
  const { magnitude, length } = scaleOf(type);
  if (type.type === 'int') {
    const { min = originOf(type) - magnitude, max = originOf(type) + magnitude } = type;
    return [min, max, max - 1, max - 2, max - 3].filter((n) => n >= min);
  }
  const items = type.type === 'list' ? edgeValues(type.of, random, true) : lettersOf(type);
  const [low, high] = [items[0], type.type === 'list' ? (items[1] ?? items[0]) : items[items.length - 1]];
  const size = nested ? Math.max(type.minLength ?? 0, Math.min(length, 6)) : length;
  const patterns = [
    () => high,
    () => low,
    (i: number) => (i === size - 1 ? high : low),
    (i: number) => (i % 2 ? low : high),
    () => pick<Value>(random, items),
  ];
  const rows = [
    new Array<Value>(type.minLength ?? 0).fill(low),
    ...patterns.map((item) => Array.from({ length: size }, (_, i) => item(i))),
  ];
  return type.type === 'list' ? rows : rows.map((letters) => letters.join(''));
}

export function extremeInputs(domain: Domain, random: Random): Args[] {
  const edges = Object.values(domain.input).map((type) => edgeValues(type, random));
  const together = [1, 2, 3, 4, 5].map((i) => edges.map((values) => values[i % values.length]));
  const lopsided = edges.flatMap((_, odd) =>
    [0, 1].map((side) => edges.map((values, i) => values[i === odd ? side : 1 - side] ?? values[0])),
  );
  return [...together, ...lopsided].filter((args) => meetsCondition(domain, args));
}
