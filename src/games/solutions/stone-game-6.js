function stoneGameVI(a, b) {
  const worth = a.map((value, i) => value + b[i]).sort((x, y) => y - x);
  return Math.sign(worth.reduce((lead, w, i) => lead + (i % 2 ? 0 : w) - b[i], 0));
}
