function catMouseGame(graph) {
  const key = (m, c, side) => (m * 50 + c) * 3 + side;
  const winner = [],
    lost = [],
    queue = [];
  const label = (m, c, side, w) => {
    winner[key(m, c, side)] = w;
    queue.push([m, c, side, w]);
  };
  for (let c = 1; c < graph.length; c++) {
    for (const side of [1, 2]) {
      label(0, c, side, 1);
      label(c, c, side, 2);
    }
  }
  for (const [m, c, side, w] of queue) {
    for (const from of graph[side === 2 ? m : c]) {
      const before = side === 2 ? [from, c, 1] : [m, from, 2];
      const k = key(...before);
      if (before[1] === 0 || winner[k]) continue;
      const moves = graph[from].filter((to) => side === 2 || to).length;
      lost[k] = (lost[k] ?? 0) + 1;
      if (w !== side || lost[k] === moves) label(...before, w);
    }
  }
  return winner[key(1, 2, 1)] ?? 0;
}
