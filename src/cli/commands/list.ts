import { builtIns } from '../../games/registry.js';
import { type Command, JSON_FLAG, noMoreWords } from '../arguments.js';
import { columns, heading } from '../layout.js';
import { print, printJson } from '../terminal.js';

export const command: Command = {
  usage: 'list [FLAGS]',
  flags: JSON_FLAG,
  examples: ['whowins list'],
  run(call) {
    noMoreWords(call, 0, this.usage);
    const games = builtIns().map(({ name, title, problem, rules }) => ({
      name,
      leetcode: problem.number ?? null,
      title,
      input: rules.input,
    }));
    if (call.flags.json) games.forEach(printJson);
    else {
      const rows = games.map(({ name, leetcode, title, input }) => [
        name,
        String(leetcode ?? ''),
        Object.keys(input).join(', '),
        title,
      ]);
      print(columns([['Name', 'LeetCode', 'Input', 'Title'].map(heading), ...rows], [1]).join('\n'));
    }
    return 0;
  },
};
