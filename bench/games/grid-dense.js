// The game of grid-hashed.js with a square as one integer, so the engine indexes it densely.
const WIDTH = 128;

export default {
  input: { rows: { type: 'int', min: 1 }, columns: { type: 'int', min: 1, max: WIDTH } },
  start: (rows, columns) => (rows - 1) * WIDTH + (columns - 1),
  moves(square) {
    const next = [];
    if (square % WIDTH > 0) next.push(square - 1);
    if (square >= WIDTH) next.push(square - WIDTH);
    return next;
  },
};
