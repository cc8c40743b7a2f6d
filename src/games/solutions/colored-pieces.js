function winnerOfGame(colors) {
  const count = (pattern) => colors.match(pattern)?.length ?? 0;
  return count(/A(?=AA)/g) > count(/B(?=BB)/g);
}
