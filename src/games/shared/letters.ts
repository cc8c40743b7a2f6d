// Facts about letters that the Vowels Game and its board share.
import type { Span } from '../../rules/board.js';
import type { Player } from '../../rules/types.js';

export const isVowel = (letter: string): boolean => 'aeiou'.includes(letter);

export const mayDelete = (vowels: number, player: Player): boolean => vowels % 2 === (player === 'alice' ? 1 : 0);

/** Bit i is set when letter i of the alphabet is a vowel. A shift has no branch to mispredict on random text. */
export const VOWEL_BITS = 0b1_0000_0100_0001_0001_0001;

/** For a string of a-z. */
export function countVowels(s: string): number {
  let count = 0;
  for (let i = 0; i < s.length; i++) count += (VOWEL_BITS >> (s.charCodeAt(i) - 97)) & 1;
  return count;
}

const BLOCK = 16_384;
let scratch: { encoder: TextEncoder; bytes: Uint8Array; words: Int32Array } | undefined;

function newScratch(): NonNullable<typeof scratch> {
  const bytes = new Uint8Array(BLOCK + 4);
  return { encoder: new TextEncoder(), bytes, words: new Int32Array(bytes.buffer) };
}

/**
 * The set of letters in `s`, with bit 0 for "a", or 0 if it has anything but a-z. It reads four letters at a time, which
 * is several times faster than a pattern or `charCodeAt`.
 */
export function letterSet(s: string): number {
  scratch ??= newScratch();
  const { encoder, bytes, words } = scratch;
  // A letter's code is the bits 011 and then its place in the alphabet, from 1. A shift uses just those last five bits.
  let places = 0;
  let strange = 0;
  for (let from = 0; from < s.length; from += BLOCK) {
    const { written } = encoder.encodeInto(s.slice(from, from + BLOCK), bytes);
    // Repeats of the first letter fill up the last word.
    bytes.fill(bytes[0], written, written + 3);
    for (let i = (written - 1) >> 2; i >= 0; i--) {
      const word = words[i];
      places |= (1 << word) | (1 << (word >> 8)) | (1 << (word >> 16)) | (1 << (word >> 24));
      strange |= word ^ 0x60606060;
    }
  }
  return strange & 0xe0e0e0e0 || places & ~0x7fffffe ? 0 : places >> 1;
}

/** A span whose deletion turns `s` into `rest`. */
export function deletedSpan(s: string, rest: string): Span {
  let from = 0;
  while (from < rest.length && s[from] === rest[from]) from++;
  return [from, from + s.length - rest.length];
}
