// Games in which a move removes neighbours from a row, and may split it.

interface Octal {
  grundy(rows: readonly number[]): number;
  /** Winning moves: the row, how many items stay on its left, and how many go. Complete up to symmetry in short rows. */
  wins(rows: readonly number[]): Iterable<[row: number, left: number, take: number]>;
}

/** In both games that use this, the Grundy values have become periodic long before this length. */
const TABLE = 200;

export function octal(takes: readonly number[], period: number): Octal {
  const values: number[] = [];
  function value(length: number): number {
    for (let n = values.length; n <= Math.min(length, TABLE + period); n++) {
      let seen = 0;
      for (const take of takes)
        for (let left = 0; left <= n - take; left++) seen |= 1 << (values[left] ^ values[n - take - left]);
      values.push(31 - Math.clz32(~seen & (seen + 1)));
    }
    return values[length < TABLE ? length : TABLE + ((length - TABLE) % period)];
  }
  const grundy = (rows: readonly number[]): number => rows.reduce((total, row) => total ^ value(row), 0);
  return {
    grundy,
    *wins(rows) {
      const total = grundy(rows);
      for (const [i, row] of rows.entries()) {
        for (const take of takes) {
          for (let left = 0; 2 * left <= row - take && left < TABLE; left++) {
            if (grundy([row, left, row - take - left]) === total) yield [i, left, take];
          }
        }
      }
    },
  };
}
