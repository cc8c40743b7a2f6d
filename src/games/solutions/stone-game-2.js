function stoneGameII(piles) {
  const n = piles.length,
    get = [];
  for (let i = n - 1, rest = 0; i >= 0; i--) {
    rest += piles[i];
    get[i] = Array(n + 1).fill(rest);
    for (let m = 1; i + 2 * m < n; m++) {
      let least = Infinity;
      for (let x = 1; x <= 2 * m; x++) least = Math.min(least, get[i + x][Math.max(m, x)]);
      get[i][m] -= least;
    }
  }
  return get[0][1];
}
