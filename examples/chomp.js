// Chomp. A player picks a square of a chocolate bar and eats it, with all that lies below it and to its right.
// The top left square is poisoned, so whoever is left with it loses.
//
//   whowins solve examples/chomp.js 4 7
export default {
  name: 'Chomp',
  input: { rows: { type: 'int', min: 1 }, columns: { type: 'int', min: 1 } },

  // A position is the length of each row, from the top.
  start: (rows, columns) => Array(rows).fill(columns),

  *moves(bar) {
    for (let row = 0; row < bar.length; row++) {
      for (let column = row === 0 ? 1 : 0; column < bar[row]; column++) {
        yield bar.map((length, i) => (i < row ? length : Math.min(length, column)));
      }
    }
  },
};
