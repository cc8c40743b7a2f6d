// A player deletes a substring that reads the same in both directions, and the rest closes up. A single letter counts.
// Whoever deletes the last letter wins.
//
//   whowins solve examples/palindromes.js mississippi
export default {
  name: 'Palindromes',
  input: { s: { type: 'string', alphabet: 'abcdefghijklmnopqrstuvwxyz' } },

  *moves(s) {
    // Grow a palindrome around each letter and around each gap between letters.
    for (let centre = 0; centre < 2 * s.length - 1; centre++) {
      let from = Math.floor(centre / 2);
      let to = Math.ceil(centre / 2);
      for (; from >= 0 && s[from] === s[to]; from--, to++) yield s.slice(0, from) + s.slice(to + 1);
    }
  },
};
