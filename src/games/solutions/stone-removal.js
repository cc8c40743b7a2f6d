function canAliceWin(n) {
  let take = 10;
  while (take > 0 && n >= take) n -= take--;
  return take % 2 === 1;
}
