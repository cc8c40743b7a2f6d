// A token steps up or left from the last square of a grid. Positions are objects, so the engine hashes them.
export default {
  input: { rows: { type: 'int', min: 1 }, columns: { type: 'int', min: 1 } },
  start: (rows, columns) => ({ x: columns - 1, y: rows - 1 }),
  moves({ x, y }) {
    const next = [];
    if (x > 0) next.push({ x: x - 1, y });
    if (y > 0) next.push({ x, y: y - 1 });
    return next;
  },
};
