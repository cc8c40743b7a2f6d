// Two heaps of n - 1, and a move takes one stone: n² positions. They are objects, so the engine hashes them.
export default {
  input: { n: { type: 'int', min: 1 } },
  start: (n) => ({ x: n - 1, y: n - 1 }),
  moves({ x, y }) {
    const next = [];
    if (x > 0) next.push({ x: x - 1, y });
    if (y > 0) next.push({ x, y: y - 1 });
    return next;
  },
};
