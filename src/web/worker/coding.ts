// Jobs for the Code view: the command's judge, with a worker of its own in place of a process.
import { show, showInput } from '../../common/text.js';
import { checkInput } from '../../domain/validate.js';
import { judgeWith } from '../../judge/judge.js';
import type { Run, Runner } from '../../judge/runner.js';
import { starterFor } from '../../judge/starter.js';
import { messageOf } from '../../rules/errors.js';
import { domainOf } from '../../rules/game.js';
import type { Args, Player } from '../../rules/types.js';
import { inputText, solverFor } from './games.js';
import type { TurnText } from './scenes.js';
import type { Assignment } from './solution.js';

export type Language = 'javascript' | 'typescript';

const CASE_SECONDS = 2;
const START_SECONDS = 15;

class WorkerRunner implements Runner {
  private worker?: Worker;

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
  private async ask(message: Assignment | undefined, seconds: number): Promise<Run> {
    const { worker } = this;
    const reply = await new Promise<Run>((resolve) => {
      const timer = setTimeout(
        () => settle({ failure: 'time-limit', message: `No answer came within ${seconds} seconds.` }),
        seconds * 1000,
      );
      const settle = (run: Run): void => {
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
    if ('failure' in reply && reply.failure === 'time-limit') this.stop();
    return reply;
  }

  /** Loads the solution afresh. Starting the worker does not count against its time. */
  private async load(): Promise<Run> {
    if (!this.worker) {
      this.worker = new Worker(new URL('./solution.ts', import.meta.url), { type: 'module' });
      const started = await this.ask(undefined, START_SECONDS);
      if ('failure' in started) throw new Error(started.message);
    }
    return this.ask({ source: this.source, functionNames: this.functionNames }, CASE_SECONDS);
  }

  async prepare(): Promise<string | undefined> {
    try {
      // The transform also gives JavaScript's syntax errors a line, which the browser does not.
      const stripped = (await import('../../load/typescript.js')).stripTypes(this.source);
      if (this.language === 'typescript') this.source = stripped;
    } catch (error) {
      return messageOf(error);
    }
    const loaded = await this.load();
    return 'failure' in loaded ? loaded.message : undefined;
  }

  async *run(cases: readonly Args[]): AsyncIterable<Run> {
    const loaded = await this.load();
    for (const args of cases) yield 'failure' in loaded ? loaded : await this.ask({ args }, CASE_SECONDS);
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
    /** The whole input, and the side that cannot win it, for playing it out. */
    readonly typed: string;
    readonly side: Player;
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
    turns: line.turns.map(({ player, text }) => ({ player, text })),
    typed: inputText(game, args),
    side: solver.winner(args) === 'alice' ? ('bob' as const) : ('alice' as const),
  };
  return { verdict, cases, message, failure };
}
