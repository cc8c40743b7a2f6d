// A row of pins, with "x" for one that stands and "o" for a gap. A player knocks down one pin or two neighbours.
// Whoever knocks down the last pin wins.
//
//   whowins solve examples/pins.js xxxxoxxxxxx
export default {
  name: 'Pins',
  input: { row: { type: 'string', alphabet: 'xo' } },

  *moves(row) {
    for (let i = 0; i < row.length; i++) {
      if (row[i] !== 'x') continue;
      yield `${row.slice(0, i)}o${row.slice(i + 1)}`;
      if (row[i + 1] === 'x') yield `${row.slice(0, i)}oo${row.slice(i + 2)}`;
    }
  },
};
