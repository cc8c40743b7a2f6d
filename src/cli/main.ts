#!/usr/bin/env node
import { didYouMean } from '../common/spelling.js';
import { show } from '../common/text.js';
import { findGame } from '../games/registry.js';
import { badUsage } from '../rules/errors.js';
import { parse } from './arguments.js';
import { COMMANDS } from './commands.js';
import { adviseFrom, report } from './errors.js';
import { flush, print } from './terminal.js';

async function run([name, ...words]: string[]): Promise<number> {
  if (name === '--version' || name === '-v' || name === '-V') {
    print((await import('../../package.json', { with: { type: 'json' } })).default.version);
    return 0;
  }
  if (name === undefined || name === '--help' || name === '-h' || (name === 'help' && words.length === 0)) {
    print((await import('./help.js')).overview());
    return 0;
  }
  if (name === 'help') return run([words[0], '--help']);
  if (!Object.hasOwn(COMMANDS, name)) {
    const isGame = findGame(name) || /\.m?[jt]s$/.test(name);
    const guess = isGame ? ` Did you mean "whowins solve ${name}"?` : didYouMean(name, Object.keys(COMMANDS));
    throw badUsage(`There is no command ${show(name)}.${guess} "whowins --help" lists them.`);
  }
  const { command } = await COMMANDS[name].load();
  const call = parse(name, command, words);
  adviseFrom(command);
  if (!call.flags.help) return command.run(call);
  print((await import('./help.js')).helpFor(name, command));
  return 0;
}

// No top-level await: the command is bundled as CommonJS.
run(process.argv.slice(2))
  .catch(report)
  .then((status) => {
    flush();
    // A rules file may have left a timer running.
    process.exit(status);
  });
