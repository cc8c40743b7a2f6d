function subtractionGame(n, amounts) {
  const won = new Uint8Array(n + 1);
  for (let i = 0; i < n; i++) {
    if (!won[i]) for (const x of amounts) if (i + x <= n) won[i + x] = 1;
  }
  return won[n] === 1;
}
