/** Rules to start from, by title. */
export const EXAMPLES: Readonly<Record<string, string>> = {
  'Take 1, 3 or 4': `// Take 1, 3 or 4 stones. A player who cannot move loses.
export default {
  input: { n: { type: 'int', min: 0 } },
  *moves(n) {
    for (const take of [1, 3, 4]) if (take <= n) yield n - take;
  },
  describe: (from, to) => \`take \${from - to}\`,
};
`,
  Divisors: `// Subtract a divisor that is less than the number.
export default {
  input: { n: { type: 'int', min: 1 } },
  *moves(n) {
    for (let x = 1; x < n; x++) if (n % x === 0) yield n - x;
  },
  describe: (from, to) => \`subtract \${from - to}\`,
};
`,
  'Two heaps': `// Take any number from one heap, or the same number from both.
export default {
  input: { a: { type: 'int', min: 0 }, b: { type: 'int', min: 0 } },
  *moves([a, b]) {
    for (let take = 1; take <= Math.max(a, b); take++) {
      if (take <= a) yield [a - take, b];
      if (take <= b) yield [a, b - take];
      if (take <= a && take <= b) yield [a - take, b - take];
    }
  },
};
`,
  Misère: `// Take 1 to 3 stones. Whoever takes the last one loses.
export default {
  input: { n: { type: 'int', min: 1 } },
  misere: true,
  moves: (n) => [n - 1, n - 2, n - 3].filter((left) => left >= 0),
};
`,
  Letters: `// Delete two neighbouring letters that are the same.
export default {
  input: { s: { type: 'string', alphabet: 'ab', minLength: 1 } },
  *moves(s) {
    for (let i = 1; i < s.length; i++) {
      if (s[i - 1] === s[i]) yield s.slice(0, i - 1) + s.slice(i + 1);
    }
  },
};
`,
  Points: `// Take either end of the row and score it. The higher total wins.
export default {
  input: { row: { type: 'list', of: { type: 'int', min: 1 }, minLength: 1 } },
  moves: (row) => (row.length > 0 ? [row.slice(1), row.slice(0, -1)] : []),
  points: (from, to) => sum(from) - sum(to),
};

const sum = (row) => row.reduce((total, value) => total + value, 0);
`,
  'Unequal players': `// Alice takes 1 or 2 stones, and Bob takes 2 or 3.
export default {
  input: { n: { type: 'int', min: 0 } },
  *moves(n, player) {
    for (const take of player === 'alice' ? [1, 2] : [2, 3]) {
      if (take <= n) yield n - take;
    }
  },
};
`,
  Tree: `// Cut an edge. The side without node 1 falls off.
export default {
  input: { edges: { type: 'tree', minLength: 1 } },
  *moves(edges) {
    for (const cut of edges) {
      const rest = edges.filter((edge) => edge !== cut);
      const held = new Set([1]);
      for (const node of held) for (const [u, v] of rest) if (u === node || v === node) held.add(u).add(v);
      yield rest.filter(([u]) => held.has(u));
    }
  },
};
`,
};
