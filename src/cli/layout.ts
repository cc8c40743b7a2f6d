import type { Game } from '../rules/game.js';
import { nameOf, type Winner } from '../rules/types.js';
import { type Line, showPosition } from '../solve/line.js';
import { STYLES, styled } from './terminal.js';

const WIDTH = 88;

export const heading = (text: string): string => styled('bold', text);

export const inColourOf = (winner: Winner, text: string): string =>
  styled(winner === 'alice' ? 'green' : winner === 'bob' ? 'cyan' : 'yellow', text);

/** A paragraph as lines. Later lines are indented as far as the `lead` of the first. */
export function wrapped(text: string, lead = ''): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && lead.length + last.length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line, i) => (i === 0 ? lead : ' '.repeat(lead.length)) + line);
}

const widthOf = (cell: string): number => cell.replace(STYLES, '').length;

/** Rows of cells, lined up. The columns in `right` are set flush right. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = [], gap = '  '): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, widthOf(cell));
  const padded = (cell: string, i: number): string => {
    const space = ' '.repeat(widths[i] - widthOf(cell));
    return right.includes(i) ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(padded).join(gap).trimEnd());
}

export const indented = (lines: readonly string[], by = 2): string[] =>
  lines.map((line) => (line ? ' '.repeat(by) + line : line));

/** A line of play, one turn to a row. */
export function turnRows(game: Game, { turns, end }: Line): string[] {
  const rows = turns.map(({ player, text, to }, i) => [
    `${i + 1}.`,
    inColourOf(player, nameOf(player)),
    text,
    game.rules.describe ? `→ ${showPosition(game, to)}` : '',
  ]);
  const ending = {
    over: [],
    repeats: ['This position came before, and play goes round for ever.'],
    cut: ['… and play goes on.'],
  };
  return [...columns(rows, [0]), ...ending[end]];
}
