// Games in which a move takes one end of a row.
import { checkSize } from './outcomes.js';
import { type Best, checkTotal } from './scoring.js';

export const endMoves = (row: number[]): number[][] => (row.length === 0 ? [] : [row.slice(1), row.slice(0, -1)]);

const tookLeft = (from: number[], to: number[]): boolean => to.every((value, i) => value === from[i + 1]);

export const endTaken = (from: number[], to: number[]): number => from[tookLeft(from, to) ? 0 : from.length - 1];

export const describeEnd = (from: number[], to: number[]): string =>
  `take ${endTaken(from, to)} from the ${tookLeft(from, to) ? 'left' : 'right'}`;

/** Interval DP. A move scores the end that it takes or, with `scoresRest`, what it leaves. */
export function bestEnd(row: number[], scoresRest = false): Best<number[]> {
  const n = row.length;
  checkSize('the length of the row', n, 10_000);
  checkTotal(row);
  if (n === 0) return [0];
  const lead = new Float64Array(n);
  let [left, right] = [0, 0];
  for (let i = n - 1; i >= 0; i--) {
    for (let j = i, total = 0; j < n; j++) {
      total += row[j];
      left = (scoresRest ? total - row[i] : row[i]) - lead[j];
      right = j === i ? left : (scoresRest ? total - row[j] : row[j]) - lead[j - 1];
      lead[j] = Math.max(left, right);
    }
  }
  return [lead[n - 1], endMoves(row)[left >= right ? 0 : 1]];
}
