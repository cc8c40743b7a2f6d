// Suggestions for a mistyped name, by Damerau-Levenshtein distance.

/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  const rows = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] : Infinity;
      const change = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      rows[i][j] = Math.min(change, rows[i - 1][j] + 1, rows[i][j - 1] + 1, swap + 1);
    }
  }
  return rows[a.length][b.length];
}

/** The known word that `word` is most likely a slip for, if any. */
export function closest(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 64);
  const ranked = known.map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }));
  const [best] = ranked.sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(1, typed.length / 3) ? best.name : undefined;
}

export function didYouMean(word: string, known: readonly string[]): string {
  const guess = closest(word, known) ?? known.find((name) => word.length > 2 && name.includes(word.toLowerCase()));
  return guess ? ` Did you mean "${guess}"?` : '';
}
