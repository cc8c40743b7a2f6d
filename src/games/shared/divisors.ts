// Divisors, and the length of perfect play in the Divisor Game, which has no known formula.
import { filled } from '../../common/lists.js';
import { withinReach } from '../../rules/errors.js';
import type { Resources } from '../../rules/game.js';

/** The turns are known up to here. The table takes about half a second and 10 MB at this size. */
export const TURNS_LIMIT = 2_000_000;

/** The divisors of n other than n, ascending. O(√n). */
export function properDivisors(n: number): number[] {
  const small: number[] = [];
  const large: number[] = [];
  for (let x = 1; x * x <= n; x++) {
    if (n % x !== 0) continue;
    small.push(x);
    if (x * x < n) large.push(n / x);
  }
  return [...small, ...large.reverse()].slice(0, -1);
}

/**
 * The turns from every n up to `last`, in O(n log n). Divisors are multiplied out from a sieve of prime factors, since
 * trial division would take O(n √n). The player to move wins exactly when the turns are odd.
 */
function tabulate(last: number, resources: Resources): Uint16Array {
  resources.spend(20 * last);
  const [factor, turns] = filled(2, () => resources.allocate(Uint16Array, last + 1));
  for (let p = 2; p * p <= last; p++) {
    if (factor[p] === 0) for (let multiple = p * p; multiple <= last; multiple += p) factor[multiple] ||= p;
  }
  const divisors = new Int32Array(2 * Math.ceil(Math.sqrt(last)));
  divisors[0] = 1;
  for (let n = 2; n <= last; n++) {
    let count = 1;
    for (let rest = n, previous = 0, block = 0; rest > 1; ) {
      const p = factor[rest] || rest;
      if (p !== previous) block = count;
      for (let i = count - block, end = count; i < end; i++) divisors[count++] = divisors[i] * p;
      previous = p;
      rest = (rest / p) | 0;
    }
    let quickestWin = 0xffff;
    let slowestLoss = 0;
    // The last divisor is n itself.
    for (let i = 0; i < count - 1; i++) {
      const after = turns[n - divisors[i]];
      if (after % 2 === 0) quickestWin = Math.min(quickestWin, after);
      else slowestLoss = Math.max(slowestLoss, after);
    }
    turns[n] = 1 + (quickestWin < 0xffff ? quickestWin : slowestLoss);
  }
  return turns;
}

/** Undefined past the limit, or where there is no room for the table. */
export function turnsFrom(n: number | bigint, resources: Resources): number | undefined {
  if (n > TURNS_LIMIT) return undefined;
  return withinReach(() => resources.table([], (last) => tabulate(last, resources), Number(n), TURNS_LIMIT)[Number(n)]);
}
