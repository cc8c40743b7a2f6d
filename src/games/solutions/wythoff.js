function wythoff(a, b) {
  const low = BigInt(Math.min(a, b)),
    k = BigInt(Math.abs(a - b));
  const above = (x) => x * x > x * k + k * k; // x > kφ
  return above(low) || !above(low + 1n);
}
