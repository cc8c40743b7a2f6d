// The game of grid-hashed.js with both heaps in one integer, so the engine indexes it densely.
const BASE = 8192;

export default {
  input: { n: { type: 'int', min: 1, max: BASE } },
  start: (n) => (n - 1) * BASE + (n - 1),
  moves(heaps) {
    const next = [];
    if (heaps >= BASE) next.push(heaps - BASE);
    if (heaps % BASE > 0) next.push(heaps - 1);
    return next;
  },
};
