// Three heaps. A player takes 1, 4, 9 or any other square number of stones from one heap. Whoever cannot move loses.
//
//   whowins solve examples/square-heaps.js 10 11 12
const heap = { type: 'int', min: 0 };

export default {
  name: 'Square heaps',
  input: { a: heap, b: heap, c: heap },

  // With no `start`, the first position is the array of the inputs.
  *moves([a, b, c]) {
    for (let k = 1; k * k <= a; k++) yield [a - k * k, b, c];
    for (let k = 1; k * k <= b; k++) yield [a, b - k * k, c];
    for (let k = 1; k * k <= c; k++) yield [a, b, c - k * k];
  },
};
