import type { Command } from './arguments.js';
import { COMMANDS } from './commands.js';
import { columns, heading, wrapped } from './layout.js';

const GAME = 'GAME is a built-in name, its LeetCode number, or the path of a rules file.';

const section = (title: string, lines: readonly string[]): string[] => [
  '',
  heading(title),
  ...lines.map((line) => `  ${line}`),
];

export function overview(): string {
  return [
    'whowins: who wins a two-player game, how, and why.',
    ...section('Usage', ['whowins COMMAND [GAME] [INPUT...] [FLAGS]', GAME]),
    ...section('Commands', columns(Object.entries(COMMANDS).map(([name, { job }]) => [name, job]))),
    ...section('Examples', [
      'whowins solve vowels leetcode',
      'whowins explain divisor 12',
      'whowins play divisor 30 --as bob',
      'whowins new my-game.js && whowins table my-game.js',
    ]),
    ...section('Exit status', [
      '0 answered, or it holds      1 refuted, rejected, or no formula found',
      '2 bad usage, input or rules  3 a limit was reached',
    ]),
    '',
    '"whowins COMMAND --help" says more. "whowins --version" prints the version.',
  ].join('\n');
}

export function helpFor(name: string, { usage, about, flags, examples }: Command): string {
  const rows = Object.entries(flags).map(([flag, { help, value }]) => [`--${flag}${value ? ` ${value}` : ''}`, help]);
  const notes = [usage.includes('GAME') ? GAME : '', about].filter(Boolean).join(' ');
  return [
    `whowins ${name}: ${COMMANDS[name].job}.`,
    ...section('Usage', [`whowins ${usage}`, ...(notes ? ['', ...wrapped(notes)] : [])]),
    ...(rows.length > 0 ? section('Flags', columns(rows)) : []),
    ...section('Examples', examples),
  ].join('\n');
}
