function doesAliceWin(s) {
  return /[aeiou]/.test(s);
}
