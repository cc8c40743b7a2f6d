function stoneGameVII(stones) {
  const lead = stones.map(() => 0);
  for (let i = stones.length - 2; i >= 0; i--) {
    for (let j = i + 1, sum = stones[i]; j < stones.length; j++) {
      sum += stones[j];
      lead[j] = Math.max(sum - stones[i] - lead[j], sum - stones[j] - lead[j - 1]);
    }
  }
  return lead.at(-1);
}
