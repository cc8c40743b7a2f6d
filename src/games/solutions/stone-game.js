function stoneGame(piles) {
  return true;
}
