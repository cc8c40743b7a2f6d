function stoneGameVIII(stones) {
  let prefix = stones.reduce((a, b) => a + b),
    lead = prefix;
  for (let i = stones.length - 1; i >= 2; i--) {
    prefix -= stones[i];
    lead = Math.max(lead, prefix - lead);
  }
  return lead;
}
