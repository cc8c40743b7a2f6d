function fibonacciNim(n) {
  let [a, b] = [1, 2];
  while (a < n) [a, b] = [b, a + b];
  return a !== n;
}
