// Jobs for the Code view: the command's judge, with a worker of its own in place of a process.

import { starterFor } from '../../code/starter.js';
import { show, showInput } from '../../common/text.js';
import { checkInput } from '../../domain/validate.js';
import { judgeWith } from '../../judge/judge.js';
import type { Run, Runner } from '../../judge/runner.js';
import { messageOf } from '../../rules/errors.js';
import { domainOf } from '../../rules/game.js';
import type { Args, Player } from '../../rules/types.js';
import type { Line } from '../../solve/line.js';
import { inputText, solverFor } from './games.js';
import { type TurnText, turnTexts } from './scenes.js';
import type { Assignment, Reply } from './solution.js';

export type Language = 'javascript' | 'typescript' | 'python';

const CASE_SECONDS = { javascript: 2, typescript: 2, python: 10 };
const START_SECONDS = 120;
/** How many turns of a counterexample's play are shown. */
const MOST_TURNS = 12;

class WorkerRunner implements Runner {
  private worker?: Worker;
  private loadFailure?: Reply & { failure: string };

  constructor(
    private source: string,
    private readonly language: Language,
    private readonly functionNames: readonly string[],
  ) {}

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Sends a message and waits for the answer. A worker that does not answer is stopped. */
  private async ask(message: Assignment | undefined, seconds: number): Promise<Reply> {
    const { worker } = this;
    const reply = await new Promise<Reply>((resolve) => {
      const timer = setTimeout(
        () => settle({ failure: 'time-limit', message: `No answer came within ${seconds} seconds.` }),
        seconds * 1000,
      );
      const settle = (run: Reply): void => {
        clearTimeout(timer);
        resolve(run);
      };
      if (!worker) return;
      worker.onmessage = ({ data }) => settle(data);
      worker.onerror = (event) => {
        event.preventDefault();
        settle({ failure: 'runtime-error', message: event.message ?? 'The worker could not be started.' });
      };
      if (message) worker.postMessage(message);
    });
    if ('failure' in reply && (reply.failure === 'time-limit' || reply.isFatal)) this.stop();
    return reply;
  }

  /** Loads the solution afresh. Starting the worker does not count against its time. */
  private async load(): Promise<Reply> {
    if (!this.worker) {
      this.worker =
        this.language === 'python'
          ? new Worker(new URL('./python.ts', import.meta.url), { type: 'module' })
          : new Worker(new URL('./solution.ts', import.meta.url), { type: 'module' });
      const started = await this.ask(undefined, START_SECONDS);
      if ('failure' in started) throw new Error(started.message);
    }
    const loaded = await this.ask(
      { source: this.source, functionNames: this.functionNames },
      CASE_SECONDS[this.language],
    );
    const isStuck = 'failure' in loaded && loaded.failure === 'time-limit';
    return isStuck ? { ...loaded, message: `${loaded.message} The code outside your function does not end.` } : loaded;
  }

  async prepare(): Promise<string | undefined> {
    try {
      // The transform also gives JavaScript's syntax errors a line, which the browser does not.
      const stripped =
        this.language === 'python' ? '' : (await import('../../load/typescript.js')).stripTypes(this.source);
      if (this.language === 'typescript') this.source = stripped;
    } catch (error) {
      return messageOf(error);
    }
    const loaded = await this.load();
    this.loadFailure = 'failure' in loaded ? loaded : undefined;
    return this.loadFailure?.failure === 'compile-error' ? this.loadFailure.message : undefined;
  }

  async *run(cases: readonly Args[]): AsyncIterable<Run> {
    const loaded = this.loadFailure ?? (await this.load());
    for (const args of cases) {
      const reply = 'failure' in loaded ? loaded : await this.ask({ args }, CASE_SECONDS[this.language]);
      yield 'failure' in reply
        ? { ...reply, failure: reply.failure === 'time-limit' ? reply.failure : 'runtime-error' }
        : reply;
    }
  }
}

export async function starter(name: string, language: Language): Promise<string> {
  return starterFor((await solverFor(name)).game, language);
}

export interface Judgement {
  readonly verdict: string;
  readonly cases: number;
  readonly message: string | null;
  readonly failure?: {
    readonly input: string;
    readonly expected: string;
    readonly actual?: string;
    readonly turns: readonly TurnText[];
    readonly end: Line['end'];
    /** The whole input, and the side to play it out: the one that cannot win if it gets a move, else any that does. */
    readonly typed: string;
    readonly side?: Player;
  };
}

export async function judge(name: string, source: string, language: Language): Promise<Judgement> {
  const solver = await solverFor(name);
  const { game } = solver;
  const runner = new WorkerRunner(source, language, game.problem?.functions ?? []);
  const { verdict, cases, message, counterexample } = await judgeWith(game, runner).finally(() => runner.stop());
  if (!counterexample) return { verdict, cases, message };
  const { input, expected, actual, line } = counterexample;
  const args = checkInput(domainOf(game), input);
  const failure = {
    input: showInput(input),
    expected: show(expected),
    actual: verdict === 'wrong-answer' ? show(actual) : undefined,
    turns: turnTexts(game, solver.start(args), line.turns.slice(0, MOST_TURNS)),
    end: line.turns.length > MOST_TURNS ? 'cut' : line.end,
    typed: inputText(game, args),
    side: (line.turns[solver.winner(args) === 'alice' ? 1 : 0] ?? line.turns[0])?.player,
  };
  return { verdict, cases, message, failure };
}
