// Small positions as indexes into a dense table, which needs neither hashing nor stored keys.
import type { Position } from '../rules/types.js';

export interface Numbering {
  /** -1 for a value that this numbering does not cover. */
  indexOf(position: unknown): number;
  positionAt(index: number): Position;
  /** A rough size, on the same scale as `KeyStack.weight` where a game may have both kinds of key. */
  weight(index: number): number;
}

const INDEXES = 2 ** 26;
/** Tuples and strings use their indexes more sparsely than integers do, so they get fewer. */
const PACKED_BITS = 24;

class Integers implements Numbering {
  indexOf(position: unknown): number {
    return typeof position === 'number' && (position & (INDEXES - 1)) === position ? position | 0 : -1;
  }

  positionAt(index: number): number {
    return index;
  }

  weight(index: number): number {
    return index;
  }
}

/** Arrays of one length, with the same number of bits for each item. */
class Tuples implements Numbering {
  protected readonly mask: number;

  constructor(
    private readonly length: number,
    protected readonly bits: number,
  ) {
    this.mask = (1 << bits) - 1;
  }

  indexOf(position: unknown): number {
    const { length, bits, mask } = this;
    if (!Array.isArray(position) || position.length !== length) return -1;
    let index = 0;
    for (let i = 0; i < length; i++) {
      const item = position[i];
      if (typeof item !== 'number' || (item & mask) !== item) return -1;
      index = (index << bits) | item;
    }
    return index;
  }

  positionAt(index: number): number[] {
    const { length, bits, mask } = this;
    // A literal is much quicker to make than an array that grows.

    if (length === 3) return [index >> (2 * bits), (index >> bits) & mask, index & mask];
    const items: number[] = [];
    for (let i = length - 1; i >= 0; i--) items.push((index >> (i * bits)) & mask);
    return items;
  }

  weight(index: number): number {
    let total = 0;
    for (let rest = index; rest > 0; rest >>= this.bits) total += rest & this.mask;
    return total;
  }
}

/** The commonest tuples, without a loop. */
class Pairs extends Tuples {
  override indexOf(position: unknown): number {
    if (!Array.isArray(position) || position.length !== 2) return -1;
    const a = position[0];
    const b = position[1];
    const fits = typeof a === 'number' && typeof b === 'number' && (a & this.mask) === a && (b & this.mask) === b;
    return fits ? (a << this.bits) | b : -1;
  }

  override positionAt(index: number): number[] {
    return [index >> this.bits, index & this.mask];
  }
}

/** The number of arrays of this length that never rise, with items from 0 to `most`. */
function staircases(length: number, most: number): number {
  let count = 1;
  for (let i = 1; i <= length && count < Infinity; i++) count = Math.round((count * (most + i)) / i);
  return count;
}

/**
 * Arrays of one length that never rise, and after them those that never fall, such as sorted heaps. Each has its rank
 * in the combinatorial number system, so no index is wasted.
 */
class Staircases implements Numbering {
  private readonly count: number;
  /** At `place * (most + 1) + item`: the number of ways to go on from that place with a smaller item. */
  private readonly below: Int32Array;

  constructor(
    private readonly length: number,
    private readonly most: number,
  ) {
    this.count = staircases(length, most);
    this.below = new Int32Array(length * (most + 1)).map((_, at) =>
      at % (most + 1) === 0 ? 0 : staircases(length - Math.floor(at / (most + 1)), (at % (most + 1)) - 1),
    );
  }

  indexOf(position: unknown): number {
    const { length, most, below } = this;
    if (!Array.isArray(position) || position.length !== length) return -1;
    const step = position[0] < position[length - 1] ? -1 : 1;
    let index = step < 0 ? this.count : 0;
    let before = most;
    for (let row = 0, i = step < 0 ? length - 1 : 0; row < below.length; row += most + 1, i += step) {
      const item = position[i];
      if (typeof item !== 'number' || (item & (INDEXES - 1)) !== item || item > before) return -1;
      index += below[row + item];
      before = item;
    }
    return index;
  }

  positionAt(index: number): number[] {
    const { most, below, count } = this;
    const items: number[] = [];
    for (let row = 0, rest = index % count, item = most; row < below.length; row += most + 1) {
      while (below[row + item] > rest) item--;
      rest -= below[row + item];
      items.push(item);
    }
    return index < count ? items : items.reverse();
  }

  weight(index: number): number {
    const { most, below, count } = this;
    let total = 0;
    for (let row = 0, rest = index % count, item = most; rest > 0; row += most + 1) {
      while (below[row + item] > rest) item--;
      rest -= below[row + item];
      total += item;
    }
    return total;
  }
}

function forArray(first: readonly unknown[]): Numbering {
  const { length } = first;
  const usual = Math.floor(PACKED_BITS / length);
  const most = first.every((item) => Number.isInteger(item) && Number(item) >= 0)
    ? Math.max(...(first as number[]))
    : 0;
  const needed = Math.ceil(Math.log2(most + 1));
  if (needed <= usual || 2 ** (needed * length) <= INDEXES)
    return new (length === 2 ? Pairs : Tuples)(length, Math.max(usual, needed));
  const sorted = 2 * staircases(length, most) <= INDEXES ? new Staircases(length, most) : undefined;
  return sorted && sorted.indexOf(first) >= 0 ? sorted : new Tuples(length, usual);
}

/** Short strings over a small alphabet: a 1 that marks the length, and then a few bits for each letter. */
class Strings implements Numbering {
  private readonly bits: number;
  private readonly mask: number;
  private readonly maxLength: number;
  /** By character code, the number of a letter, or -1. */
  private readonly digits = new Int8Array(128).fill(-1);

  constructor(private readonly codes: number[]) {
    this.bits = 32 - Math.clz32(Math.max(1, codes.length - 1));
    this.mask = (1 << this.bits) - 1;
    this.maxLength = Math.floor(PACKED_BITS / this.bits);
    for (const [digit, code] of codes.entries()) this.digits[code] = digit;
  }

  indexOf(position: unknown): number {
    if (typeof position !== 'string' || position.length > this.maxLength) return -1;
    const { bits, digits } = this;
    let index = 1;
    for (let i = 0; i < position.length; i++) {
      const code = position.charCodeAt(i);
      if (code > 127 || digits[code] < 0) return -1;
      index = (index << bits) | digits[code];
    }
    return index;
  }

  positionAt(index: number): string {
    const codes: number[] = [];
    for (let shift = 31 - Math.clz32(index) - this.bits; shift >= 0; shift -= this.bits) {
      codes.push(this.codes[(index >> shift) & this.mask]);
    }
    return String.fromCharCode(...codes);
  }

  weight(index: number): number {
    let total = 0;
    for (let rest = index; rest > 1; rest >>= this.bits) total += this.codes[rest & this.mask];
    return total;
  }
}

/** The numbering that suits a game whose first position this is. */
export function numberingFor(first: unknown, alphabet: string): Numbering {
  if (Array.isArray(first) && first.length > 0 && first.length <= PACKED_BITS) return forArray(first);
  if (typeof first !== 'string') return new Integers();
  const codes = Array.from(new Set(alphabet + first), (letter) => letter.charCodeAt(0));
  return new Strings(codes.filter((code) => code < 128));
}
