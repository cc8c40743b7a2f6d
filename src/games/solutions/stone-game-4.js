function winnerSquareGame(n) {
  const won = new Uint8Array(n + 1);
  for (let i = 0; i < n; i++) {
    if (!won[i]) for (let x = 1; i + x * x <= n; x++) won[i + x * x] = 1;
  }
  return won[n] === 1;
}
