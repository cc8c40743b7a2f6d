function stoneGameIX(stones) {
  const c = [0, 0, 0];
  for (const stone of stones) c[stone % 3]++;
  return c[0] % 2 ? Math.abs(c[1] - c[2]) > 2 : c[1] > 0 && c[2] > 0;
}
