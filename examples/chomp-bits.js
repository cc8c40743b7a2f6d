// Chomp (see chomp.js) written for speed: a position is one integer, and mirror images count as one.
//
//   whowins solve examples/chomp-bits.js 12 12 --full
//
// The bits, lowest first, trace the bar's ragged edge from bottom left to top right: 0 is a step right and 1 a step
// up. Each square pairs the 0 of its column with the later 1 of its row.

const ones = (count) => (1 << count) - 1;
const highest = (bits) => 31 - Math.clz32(bits);

function reversed(bits) {
  let x = ((bits >>> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  x = ((x >>> 2) & 0x33333333) | ((x & 0x33333333) << 2);
  x = ((x >>> 4) & 0x0f0f0f0f) | ((x & 0x0f0f0f0f) << 4);
  x = ((x >>> 8) & 0x00ff00ff) | ((x & 0x00ff00ff) << 8);
  return (x >>> 16) | (x << 16);
}

export default {
  name: 'Chomp',
  input: { rows: { type: 'int', min: 1, max: 15 }, columns: { type: 'int', min: 1, max: 15 } },
  start: (rows, columns) => ones(rows) << columns,

  moves(edge) {
    const next = [];
    for (let above = edge, height = 1; above !== 0; height++) {
      const row = highest(above & -above);
      above ^= 1 << row;
      // A bite turns the edge between its column and its row into steps up followed by steps right.
      for (let columns = ~edge & ones(row), passed = 0; columns > 1; passed++) {
        const column = highest(columns);
        columns ^= 1 << column;
        next.push(above | (ones(row - column - passed) << column) | (edge & ones(column)));
      }
      // A bite in the first column takes whole rows. In the top row it would take the poison.
      if (above !== 0) next.push(above >> height);
    }
    return next;
  },

  // Swapping rows with columns reverses the edge and exchanges its two kinds of step.
  canonical: (edge) => Math.min(edge, reversed(~edge) >>> Math.clz32(edge)),
};
