function doesAliceWin(s: string): boolean {
  return /[aeiou]/.test(s);
}
