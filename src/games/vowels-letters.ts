// Facts about letters that the Vowels Game and its board share.

/** From an index up to, but not including, another. */
export type Span = readonly [from: number, to: number];

export const isVowel = (letter: string): boolean => 'aeiou'.includes(letter);

/** Bit i is set when letter i of the alphabet is a vowel. A shift has no branch to mispredict on random text. */
const VOWEL_BITS = 0b1_0000_0100_0001_0001_0001;

/** For a string of a-z. */
export function countVowels(s: string): number {
  let count = 0;
  for (let i = 0; i < s.length; i++) count += (VOWEL_BITS >> (s.charCodeAt(i) - 97)) & 1;
  return count;
}

/** A span whose deletion turns `s` into `rest`. */
export function deletedSpan(s: string, rest: string): Span {
  let from = 0;
  while (from < rest.length && s[from] === rest[from]) from++;
  return [from, from + s.length - rest.length];
}
