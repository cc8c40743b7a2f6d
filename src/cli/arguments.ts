import { didYouMean } from '../common/spelling.js';
import { show } from '../common/text.js';
import { badUsage } from '../rules/errors.js';
import { util } from './builtins.js';

export interface Flag {
  readonly help: string;
  /** What to call its value in the help. A flag without one is a switch. */
  readonly value?: string;
}

export interface Call {
  readonly words: readonly string[];
  /** The flags that were given. A switch has the value "true". */
  readonly flags: Readonly<Record<string, string | undefined>>;
}

export interface Command {
  readonly usage: string;
  readonly about?: string;
  readonly flags: Readonly<Record<string, Flag>>;
  readonly examples: readonly string[];
  /** Returns the exit status. */
  run(call: Call): number | Promise<number>;
}

export const JSON_FLAG = { json: { help: 'print each result as one line of JSON' } };

/** Only a word that starts with dashes and a letter is a flag. `-4`, `--++` and a final `--` are input. */
const isFlag = (word: string, isLast: boolean): boolean => /^--?[a-z]/i.test(word) || (word === '--' && !isLast);

export function parse(name: string, command: Command, words: readonly string[]): Call {
  const known: Record<string, Flag> = { ...command.flags, help: { help: '' } };
  const { tokens } = util.parseArgs({
    args: words.map((word, i) => (isFlag(word, i === words.length - 1) ? word : 'input')),
    options: Object.fromEntries(
      Object.entries(known).map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' }]),
    ),
    strict: false,
    tokens: true,
  });
  const positionals: string[] = [];
  const flags: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind === 'positional') positionals.push(words[token.index]);
    if (token.kind !== 'option') continue;
    const flag = token.rawName === '-h' ? 'help' : token.name;
    if (!Object.hasOwn(known, flag)) {
      const typed = words[token.index].split('=')[0];
      const guess = didYouMean(
        typed,
        Object.keys(known).map((other) => `--${other}`),
      );
      throw badUsage(`${name} has no flag ${show(typed)}.${guess} See "whowins ${name} --help".`);
    }
    const value = token.inlineValue === false ? words[token.index + 1] : token.value;
    const wanted = known[flag].value;
    if (wanted && (value === undefined || /^--[a-z]/.test(value)))
      throw badUsage(`--${flag} needs a value: --${flag} ${wanted}.`);
    if (!wanted && value !== undefined) throw badUsage(`--${flag} takes no value.`);
    if (wanted && flag in flags) throw badUsage(`--${flag} is given twice.`);
    flags[flag] = value ?? 'true';
  }
  return { words: positionals, flags };
}

export function numberFlag({ flags }: Call, name: string, least = Number.MIN_VALUE): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  const value = text.trim() ? Number(text.replace(/[,_](?=\d{3}\b|\d{3}_)/g, '')) : Number.NaN;
  if (!(value >= least)) throw badUsage(`--${name} needs a positive number, not ${show(text)}.`);
  return value;
}

export function noMoreWords({ words }: Call, count: number, usage: string): void {
  if (words.length > count) throw badUsage(`${show(words[count])} is one argument too many. Usage: whowins ${usage}`);
}
