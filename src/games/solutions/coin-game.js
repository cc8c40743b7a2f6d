function losingPlayer(x, y) {
  return Math.min(x, Math.floor(y / 4)) % 2 ? 'Alice' : 'Bob';
}
