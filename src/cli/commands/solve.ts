import { grouped, plural, showInput } from '../../common/text.js';
import { DEFAULT_LIMITS } from '../../engine/meter.js';
import type { CaseSink } from '../../input/cases.js';
import { areValues, describeInput, Reader, readValues } from '../../input/reader.js';
import { badInput, badUsage, hasCode } from '../../rules/errors.js';
import { domainOf, type Game } from '../../rules/game.js';
import { named } from '../../rules/position.js';
import type { Args } from '../../rules/types.js';
import { showPosition } from '../../solve/line.js';
import { headline, moveLabel, reasonFor, resultFor, solveCase } from '../../solve/solve.js';
import { Solver } from '../../solve/solver.js';
import { type Call, type Command, JSON_FLAG } from '../arguments.js';
import { describeError } from '../errors.js';
import { textOf } from '../files.js';
import { gameOfCall } from '../game.js';
import { columns, inColourOf, indented } from '../layout.js';
import { SEARCH_FLAGS, solveOptions } from '../search.js';
import { emit, errnoOf, flush, isTerminal, note, print, printJson, styled, warn } from '../terminal.js';
import { breakable, GRACE_SECONDS, stuckFor } from '../watchdog.js';

function forPeople(solver: Solver, args: Args): string[] {
  const { game } = solver;
  const solved = solveCase(solver, args);
  const { outcome, move } = solved;
  const rows: string[][] = [];
  if (move) {
    rows.push([moveLabel(outcome), move.text + (game.rules.describe ? ` → ${showPosition(game, move.to)}` : '')]);
  }
  rows.push(['Why', reasonFor(solver, solved)]);
  if (game.problem?.answer) rows.push(['Answer', String(solver.answer(args, outcome))]);
  if (outcome.grundy !== undefined) rows.push(['Grundy value', String(outcome.grundy)]);
  return [
    `${showInput(named(game.rules.input, args))}: ${inColourOf(outcome.winner, styled('bold', `${headline(outcome)}.`))}`,
    ...indented(columns(rows.map(([label, text]) => [styled('dim', label), text]))),
  ];
}

/** So many milliseconds of cases share one time-out, because setting one takes longer than a small case. */
const SLICE = 500;

/** Answers cases in the order in which they come. A case that fails keeps its place. */
class Batch implements CaseSink {
  count = 0;
  status = 0;
  private readonly notes = new Set<string>();
  private readonly format: 'answer' | 'json' | 'text';
  /** Searches wait here to be run together, so that one that gets stuck can be broken off and the rest go on. */
  private readonly queue?: { readonly line: number; run(): void }[];

  constructor(
    private solver: Solver,
    { flags }: Call,
    private readonly hasLines: boolean,
  ) {
    this.format = flags.answer ? 'answer' : flags.json ? 'json' : 'text';
    if (!solver.game.solution || solver.options.search) this.queue = [];
  }

  accept(args: Args, line: number): void {
    if (this.queue) this.queue.push({ line, run: () => this.answer(args, line) });
    else this.answer(args, line);
  }

  reject(message: string, line: number): void {
    if (this.queue) this.queue.push({ line, run: () => this.fail(message, line, 2) });
    else this.fail(message, line, 2);
  }

  note(message: string, line: number): void {
    if (!this.notes.has(message) && this.notes.size < 20) note(this.at(line) + message);
    if (this.notes.size < 20) this.notes.add(message);
  }

  drain(): void {
    const { game, options } = this.solver;
    const jobs = this.queue?.splice(0) ?? [];
    const seconds = options.maxSeconds ?? DEFAULT_LIMITS.maxSeconds;
    const timeout = Math.min(Math.ceil(1000 * (seconds + GRACE_SECONDS)), 2 ** 31 - 1);
    for (let done = 0; done < jobs.length; ) {
      const began = Date.now();
      try {
        breakable({ timeout }, () => {
          for (; done < jobs.length && Date.now() - began < SLICE; done++) jobs[done].run();
        });
      } catch (error) {
        if (errnoOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
        this.fail(describeError(stuckFor(seconds)), jobs[done++].line, 3);
        // The search was broken off with no chance to tidy its tables.
        this.solver = new Solver(game, options);
      }
    }
    flush();
  }

  private at(line: number): string {
    return this.hasLines ? `line ${line}: ` : '';
  }

  private answer(args: Args, line: number): void {
    const { solver, format } = this;
    try {
      if (format === 'answer') {
        const answer = solver.answer(args);
        emit(answer === true ? 'true\n' : answer === false ? 'false\n' : `${answer}\n`);
      } else if (format === 'json') printJson(resultFor(solver, solveCase(solver, args)));
      else print((this.count > 0 ? '\n' : '') + forPeople(solver, args).join('\n'));
      this.count++;
    } catch (error) {
      if (hasCode(error, 'BAD_RULES')) this.fail(describeError(error), line, 2);
      else if (hasCode(error, 'LIMIT_REACHED')) this.fail(describeError(error), line, 3);
      else throw error;
    }
  }

  private fail(message: string, line: number, status: number): void {
    this.count++;
    if (this.status !== 2) this.status = status;
    if (this.format === 'json') printJson({ error: message, line });
    else if (this.hasLines)
      print(this.format === 'answer' ? 'error' : `${this.count > 1 ? '\n' : ''}error on line ${line}`);
    warn(`error: ${this.at(line)}${message}`);
  }
}

function readAll(game: Game, batch: Batch, pieces: Iterable<string>, counted: boolean): void {
  const domain = domainOf(game);
  const reader = new Reader(domain, batch, counted);
  for (const piece of pieces) {
    reader.write(piece);
    batch.drain();
  }
  reader.end();
  batch.drain();
  const { firstNumber, filledLines } = reader;
  if (counted && firstNumber !== undefined) {
    if (firstNumber === batch.count) return;
    throw badInput(`The first line announces ${plural(firstNumber, 'case')}, but ${grouped(batch.count)} follow.`);
  }
  if (batch.count === 0) throw badInput(`There is no input. This game takes ${describeInput(domain)}.`);
  const inputs = Object.keys(domain.input).length;
  // With several inputs, a count that is read as a value leaves a case incomplete.
  if (firstNumber && (inputs === 1 || batch.status === 2) && [1, inputs].includes((filledLines - 1) / firstNumber)) {
    note(`The first line, ${firstNumber}, was read as input. If it is the number of cases, add --counted.`);
  }
}

async function run(call: Call): Promise<number> {
  const game = await gameOfCall(call);
  const { file, counted, answer, json } = call.flags;
  const words = call.words.slice(1);
  const domain = domainOf(game);
  if (answer && json) throw badUsage('Choose one of --answer and --json.');
  if (file && words.length > 0) throw badUsage('Give the input as arguments or with --file, not both.');
  if (!file && words.length === 0 && isTerminal(0)) {
    throw badUsage(
      `${game.title} takes ${describeInput(domain)}. Give it after the game's name, with --file, or through a pipe.`,
    );
  }
  const text = words.join(' ');
  const batch = new Batch(new Solver(game, solveOptions(call)), call, words.length === 0 || text.trim().includes('\n'));
  if (!areValues(domain, words))
    readAll(game, batch, words.length > 0 ? [text] : textOf(file ?? '-'), Boolean(counted));
  else {
    try {
      batch.accept(readValues(domain, words, note), 1);
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT')) throw error;
      batch.reject(error.message, 1);
    }
    batch.drain();
  }
  return batch.status;
}

export const command: Command = {
  usage: 'solve GAME [INPUT...] [FLAGS]',
  about:
    'Input comes from the arguments, else from --file, else from standard input. It may hold any number of cases: one value to a line, examples pasted from LeetCode, JSON Lines, or a JSON array.',
  flags: {
    answer: { help: "print only the problem's own answer, such as true" },
    ...JSON_FLAG,
    file: { value: 'PATH', help: 'read the cases from a file' },
    counted: { help: 'the first line is the number of cases' },
    ...SEARCH_FLAGS,
  },
  examples: [
    'whowins solve vowels leetcode',
    "whowins solve divisor '10^9+7' --json",
    `echo '"leetcode"' | whowins solve vowels --answer`,
    'whowins solve ./my-game.js 30 --full',
  ],
  run,
};
