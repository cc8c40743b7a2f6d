// CSES 1097: the players take numbers from either end of a row. The answer is Alice's total.
export default {
  name: 'Either End',
  input: { row: { type: 'list', of: { type: 'int', min: -1e9, max: 1e9 }, minLength: 1, maxLength: 5000 } },
  contest: { format: 'n; row[n]' },
  given: (row) => ({
    start: [0, row.length],
    moves: ([from, to]) =>
      from < to
        ? [
            [from + 1, to],
            [from, to - 1],
          ]
        : [],
    points: ([from, to], [next]) => row[next > from ? from : to - 1],
    describe: ([from, to], [next]) =>
      next > from ? `take ${row[from]} from the left` : `take ${row[to - 1]} from the right`,
  }),
  answer: ({ score }, row) => (row.reduce((total, value) => total + value) + score) / 2,
};
