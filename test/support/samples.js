// Small games and helpers that several test files use.
export const INT = { type: 'int', min: 0 };
export const listOf = (of, bounds = {}) => ({ type: 'list', of, ...bounds });

export const subtraction = (takes, extra = {}) => ({
  input: { n: INT },
  moves: (n) => takes.filter((take) => take <= n).map((take) => n - take),
  ...extra,
});

export const nim = {
  input: { heaps: listOf(INT) },
  *moves(heaps) {
    for (const [i, heap] of heaps.entries()) for (let left = 0; left < heap; left++) yield heaps.with(i, left);
  },
};

/** The error that the job throws. */
export function thrown(job) {
  try {
    job();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
