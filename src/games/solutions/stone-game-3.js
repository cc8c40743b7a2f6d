function stoneGameIII(v) {
  let [a, b, c] = [0, 0, 0];
  for (let i = v.length - 1; i >= 0; i--) {
    const two = v[i] + (v[i + 1] ?? 0),
      three = two + (v[i + 2] ?? 0);
    [a, b, c] = [Math.max(v[i] - a, two - b, three - c), a, b];
  }
  return a > 0 ? 'Alice' : a < 0 ? 'Bob' : 'Tie';
}
