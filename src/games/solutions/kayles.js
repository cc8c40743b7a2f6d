function kayles(rows) {
  const g = [];
  for (let n = 0; n < 84; n++) {
    const seen = new Set();
    for (const rest of [n - 1, n - 2]) {
      for (let a = 0; a <= rest; a++) seen.add(g[a] ^ g[rest - a]);
    }
    for (g[n] = 0; seen.has(g[n]); ) g[n]++;
  }
  return rows.reduce((x, n) => x ^ g[n < 72 ? n : 72 + (n % 12)], 0) !== 0;
}
