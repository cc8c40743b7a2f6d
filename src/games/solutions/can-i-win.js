function canIWin(max, target) {
  const lost = new Uint8Array(1 << max);
  const wins = (used, need) => {
    if (lost[used]) return false;
    for (let x = max; x > 0; x--) {
      const bit = 1 << (x - 1);
      if (!(used & bit) && (x >= need || !wins(used | bit, need - x))) return true;
    }
    lost[used] = 1;
    return false;
  };
  return (max * (max + 1)) / 2 >= target && wins(0, target);
}
