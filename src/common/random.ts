// Seeded random numbers, so that every run can be repeated.

/** Gives an integer from `min` to `max`, both included. */
export type Random = (min: number, max: number) => number;

/** A Weyl sequence passed through the finaliser of MurmurHash3. */
export function seeded(seed: number): Random {
  let state = seed | 0;
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  return (min, max) => min + Math.floor(((next() * 2 ** 21 + (next() >>> 11)) / 2 ** 53) * (max - min + 1));
}

export const pick = <T>(random: Random, items: readonly T[]): T => items[random(0, items.length - 1)];

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const mixed = [...items];
  for (let i = mixed.length - 1; i > 0; i--) {
    const j = random(0, i);
    [mixed[i], mixed[j]] = [mixed[j], mixed[i]];
  }
  return mixed;
}
