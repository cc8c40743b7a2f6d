import { capitalized, grouped, plural, shortened, show, showInput } from '../../common/text.js';
import { DEFAULT_LIMITS } from '../../engine/meter.js';
import { findGame } from '../../games/registry.js';
import { type FileResult, judgeFile } from '../../judge/node/judge-file.js';
import { starterFor } from '../../judge/starter.js';
import { badUsage } from '../../rules/errors.js';
import type { Game } from '../../rules/game.js';
import { languageNamed } from '../../rules/languages.js';
import { slipsInPlay, slipsInText } from '../../solve/slips.js';
import { type Call, type Command, JSON_FLAG, noMoreWords, numberFlag } from '../arguments.js';
import { readText, writeText } from '../files.js';
import { gameOfCall } from '../game.js';
import { columns, heading, indented, turnRows, wrapped } from '../layout.js';
import { errnoOf, note, print, printJson, showProgress, styled } from '../terminal.js';
import { breakable } from '../watchdog.js';

const MOST_TURNS = 12;

function printResult(game: Game, { verdict, cases, counterexample, message, form }: FileResult): void {
  const title = styled(verdict === 'accepted' ? 'green' : 'red', heading(capitalized(verdict.replace('-', ' '))));
  if (verdict === 'accepted') {
    print(`${title}: the ${form} passes ${plural(cases, 'case')}.`);
    print(wrapped(message ?? '').join('\n'));
    return;
  }
  print(counterexample ? `${title} at ${showInput(counterexample.input)}.` : `${title}.`);
  if (counterexample) {
    const { expected, actual } = counterexample;
    const given = actual === null ? [] : [[form === 'program' ? 'printed' : 'returned', show(actual)]];
    print(indented(columns([['expected', show(expected)], ...given])).join('\n'));
  }
  if (message) print(`\n${message}`);
  if (!counterexample) return;
  if (form === 'program') {
    // Reading the input in another form, such as a length before a list, is a common way to fail.
    const lines = Object.values(counterexample.input).map((value) => shortened(JSON.stringify(value), 84));
    print(['', heading('Standard input'), ...indented(lines)].join('\n'));
  }
  const { turns, end } = counterexample.line;
  const rows = turnRows(game, { turns: turns.slice(0, MOST_TURNS), end: turns.length > MOST_TURNS ? 'cut' : end });
  print(
    [
      '',
      heading('Perfect play'),
      ...indented(rows.length > 0 ? rows : ['The game is over before the first move.']),
    ].join('\n'),
  );
}

function giveStarter(game: Game, language: string, path: string | undefined, json: boolean): number {
  const code = starterFor(game, languageNamed(language));
  if (path !== undefined) writeText(path, code);
  if (json) printJson({ language: languageNamed(language), code });
  else if (path === undefined) print(code.trimEnd());
  else note(`Wrote ${path}. Fill it in, then run: whowins judge ${game.name} ${path}`);
  return 0;
}

/** While a solution has a folder to clean up, Ctrl-C has a listener, which a long search would keep waiting. */
function interruptible<T>(job: () => T): T {
  try {
    return breakable({ breakOnSigint: true }, job);
  } catch (error) {
    if (errnoOf(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.emit('SIGINT', 'SIGINT');
    throw error;
  }
}

async function run(call: Call): Promise<number> {
  const [first, second] = call.words;
  // A file here is the solution if it cannot be a rules file, or if a game's name follows it.
  if (
    first !== undefined &&
    (/\.(py|c|cc|cpp|cxx|java|go|rs)$/i.test(first) ||
      (!findGame(first) && first.includes('.') && findGame(second ?? '')))
  )
    throw badUsage(`Name the game first, as in: whowins judge ${second ?? 'vowels'} ${first}`);
  const game = await gameOfCall(call, call.flags.starter ? slipsInText : slipsInPlay);
  const path = call.words.at(1);
  const { starter, json } = call.flags;
  noMoreWords(call, 2, command.usage);
  if (starter !== undefined) return giveStarter(game, starter, path, Boolean(json));
  if (path === undefined) throw badUsage(`Name the solution's file, as in: ${command.examples[0]}`);
  let shownAt = 0;
  const [seed, timeLimit, source] = [numberFlag(call, 'seed', 0), numberFlag(call, 'time-limit'), readText(path)];
  showProgress('Compiling. Ctrl-C stops.');
  const result = await judgeFile(game, path, source, {
    seed,
    timeLimit,
    guard: interruptible,
    onProgress(done, total) {
      if (performance.now() - shownAt < 100) return;
      shownAt = performance.now();
      showProgress(`Passed ${grouped(done)} of ${plural(total, 'case')}. Ctrl-C stops.`);
    },
    onShrink: () => showProgress('A case fails. Looking for the smallest one. Ctrl-C stops.'),
  });
  if (json) printJson(result);
  else printResult(game, result);
  return result.verdict === 'accepted' ? 0 : 1;
}

export const command: Command = {
  usage: 'judge GAME FILE [FLAGS]',
  about:
    'FILE is JavaScript, TypeScript, Python, C, C++, Java, Go or Rust: a function or class as it is typed into LeetCode, or a program that reads one JSON value per line. It runs with your own rights. There is no sandbox.',
  flags: {
    starter: { value: 'LANGUAGE', help: 'print an empty solution, or write it to FILE' },
    'time-limit': {
      value: 'S',
      help: 'seconds for one case (default 2 for C, C++, Go and Rust, 8 for Python, else 3)',
    },
    seed: { value: 'N', help: 'pick other random cases (default 1)' },
    'max-seconds': { value: 'S', help: `time for one call to a rules file (default ${DEFAULT_LIMITS.maxSeconds})` },
    ...JSON_FLAG,
  },
  examples: [
    'whowins judge vowels solution.c',
    'whowins judge 877 --starter python stones.py',
    'whowins judge my-game.js guess.js --seed 2',
  ],
  run,
};
