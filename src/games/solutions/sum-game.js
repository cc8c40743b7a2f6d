function sumGame(num) {
  let gap = 0;
  for (let i = 0; i < num.length; i++) {
    gap += (num[i] === '?' ? 4.5 : Number(num[i])) * (2 * i < num.length ? 1 : -1);
  }
  return gap !== 0;
}
