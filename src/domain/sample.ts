// Seeded random inputs.
import { pick, type Random } from '../common/random.js';
import type { Args, Domain, InputType, Value } from '../rules/types.js';
import { lettersOf, originOf } from './enumerate.js';
import { meetsCondition } from './validate.js';

/** How large random values may be: an integer's distance from its origin, and the length of a string or list. */
export interface Scale {
  readonly magnitude: number;
  readonly length: number;
}

/** Uniform items alone would never give a long string without a vowel, a palindrome, or a list with repeats. */
function randomItems<T>(random: Random, length: number, fresh: () => T): T[] {
  const style = random(0, 7);
  const palette = Array.from({ length: random(1, 4) }, fresh);
  const items: T[] = [];
  for (let i = 0; i < length; i++) {
    if (style === 0 && 2 * i >= length) items.push(items[length - 1 - i]);
    else if (style === 1 && i > 0 && random(0, 3) > 0) items.push(items[i - 1]);
    else if (style === 2 || (style === 3 && random(0, length) > 1)) items.push(pick(random, palette));
    else items.push(fresh());
  }
  return items;
}

function randomValue(type: InputType, random: Random, scale: Scale, length: number): Value {
  if (type.type === 'int') {
    const { min = -Infinity, max = Infinity } = type;
    return random(Math.max(min, originOf(type) - scale.magnitude), Math.min(max, originOf(type) + scale.magnitude));
  }
  const size = Math.min(Math.max(length, type.minLength ?? 0), type.maxLength ?? Infinity);
  if (type.type === 'string') {
    const letters = lettersOf(type);
    return randomItems(random, size, () => pick(random, letters)).join('');
  }
  return randomItems(random, size, () => randomValue(type.of, random, scale, random(0, Math.min(scale.length, 6))));
}

/** A valid input, or undefined when `valid` refuses many in a row. */
export function randomInput(domain: Domain, random: Random, scale: Scale): Args | undefined {
  for (let tries = 0; tries < 50; tries++) {
    // Lists often have to be equally long, so every second try gives them one length.
    const length = (): number => random(Math.ceil(scale.length / 2), scale.length);
    const shared = length();
    const args = Object.values(domain.input).map((type) =>
      randomValue(type, random, scale, tries % 2 === 0 ? shared : length()),
    );
    if (meetsCondition(domain, args)) return args;
  }
  return undefined;
}
