function canWin(currentState) {
  const g = [];
  for (let n = 0; n <= currentState.length; n++) {
    const seen = new Set();
    for (let a = 0; a <= n - 2; a++) seen.add(g[a] ^ g[n - 2 - a]);
    for (g[n] = 0; seen.has(g[n]); ) g[n]++;
  }
  return currentState.split('-').reduce((x, run) => x ^ g[run.length], 0) !== 0;
}
