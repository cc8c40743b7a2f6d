// Input types as the plain values that they are written as.
import type { InputType, IntInput, ListInput, StringInput } from './types.js';

const NODE: IntInput = { type: 'int', min: 1 };

/** A tree is a list of pairs, and a permutation a list without repeats. */
export function plainType(type: InputType): IntInput | StringInput | ListInput {
  if (type.type === 'permutation') return { ...type, type: 'list', of: NODE, distinct: true };
  if (type.type !== 'tree') return type;
  return { ...type, type: 'list', of: { type: 'list', of: NODE, minLength: 2, maxLength: 2 } };
}

/** How many lists deep a type is, and what is inside them. */
export function levelsOf(type: InputType): { depth: number; leaf: InputType } {
  const plain = plainType(type);
  if (plain.type !== 'list') return { depth: 0, leaf: plain };
  const { depth, leaf } = levelsOf(plain.of);
  return { depth: depth + 1, leaf };
}
