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
  private readonly bits: number;
  private readonly mask: number;

  constructor(private readonly length: number) {
    this.bits = Math.floor(PACKED_BITS / length);
    this.mask = (1 << this.bits) - 1;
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
    const items: number[] = [];
    for (let i = this.length - 1; i >= 0; i--) items.push((index >> (i * this.bits)) & this.mask);
    return items;
  }

  weight(index: number): number {
    let total = 0;
    for (let rest = index; rest > 0; rest >>= this.bits) total += rest & this.mask;
    return total;
  }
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
  if (Array.isArray(first) && first.length > 0 && first.length <= PACKED_BITS) return new Tuples(first.length);
  if (typeof first !== 'string') return new Integers();
  const codes = Array.from(new Set(alphabet + first), (letter) => letter.charCodeAt(0));
  return new Strings(codes.filter((code) => code < 128));
}
