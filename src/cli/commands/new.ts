import { badUsage } from '../../rules/errors.js';
import { type Command, JSON_FLAG, noMoreWords } from '../arguments.js';
import { writeText } from '../files.js';
import { print, printJson } from '../terminal.js';

const starter = (
  typed: boolean,
): string => `// A game for whowins. Alice moves first, and a player who cannot move loses.
// In this one, a move takes 1, 3 or 4 stones from a heap.
export default {
  // The named arguments. The types are 'int', 'string' (with an alphabet) and 'list' (with of).
  input: { n: { type: 'int', min: 0 } },

  // Every position that one move can reach. A second parameter is the player: 'alice' or 'bob'.
  *moves(n${typed ? ': number' : ''}) {
    for (const take of [1, 3, 4]) {
      if (take <= n) yield n - take;
    }
  },

  // The rest is optional. Remove the slashes to use a line.
  // start: (n) => n,                             // the first position; with several inputs, the default is their array
  // valid: (n) => n !== 13,                      // a further condition on inputs
  // describe: (from, to) => \`take \${from - to}\`, // a move in words
  // misere: true,                                // the player who cannot move wins
  // result: (n) => (n === 2 ? 'bob' : undefined), // ends the game early: 'alice', 'bob' or 'draw'
  // points: (from, to) => from - to,             // makes it a scoring game: what the mover gains
};
`;

export const command: Command = {
  usage: 'new FILE',
  about: 'FILE ends in .js, .mjs or .ts. An existing file is never overwritten.',
  flags: JSON_FLAG,
  examples: ['whowins new my-game.ts'],
  run(call) {
    noMoreWords(call, 1, this.usage);
    const [file = ''] = call.words;
    if (!/\.m?[jt]s$/.test(file))
      throw badUsage('Name a file that ends in .js, .mjs or .ts, as in "whowins new my-game.js".');
    writeText(file, starter(file.endsWith('ts')));
    const path = /\s/.test(file) ? `"${file}"` : file;
    if (call.flags.json) printJson({ file });
    else
      print(
        `Wrote ${file}. Try it as it is, then change the moves:\n  whowins solve ${path} 30\n  whowins table ${path}\n  whowins discover ${path}`,
      );
    return 0;
  },
};
