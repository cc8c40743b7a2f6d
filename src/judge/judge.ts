// Judges a solution. Running it is left to a Runner, so this works in Node and in a browser alike.
import { plural, showInput } from '../common/text.js';
import { sizeOfArgs, weightOf } from '../domain/enumerate.js';
import { Budget, STEPS_PER_SECOND } from '../engine/budget.js';
import { type Answer, type Game, limitsOf } from '../rules/game.js';
import type { Json } from '../rules/position.js';
import type { Args } from '../rules/types.js';
import { lineJson } from '../solve/explain.js';
import { type Line, lineOfPlay } from '../solve/line.js';
import { inputJson } from '../solve/solve.js';
import type { Solver } from '../solve/solver.js';
import { type Case, Oracle } from './answers.js';
import { suiteFor } from './cases.js';
import { culpritOf, type Failure, firstFailure } from './failures.js';
import type { Runner } from './runner.js';
import { type Guard, SmallestFailure } from './smallest-failure.js';

export type Verdict = 'accepted' | 'compile-error' | Failure['verdict'];

export interface JudgeResult {
  readonly verdict: Verdict;
  /** The cases that were run, up to and including the first that failed. */
  readonly cases: number;
  readonly counterexample: {
    readonly input: Record<string, Json>;
    readonly expected: Answer;
    /** Null when the solution gave no answer. */
    readonly actual: Json;
    readonly line: Line<Json>;
  } | null;
  /** The error, a caveat about the counterexample, or what the cases of an accepted solution were. */
  readonly message: string | null;
}

export interface JudgeOptions {
  /** Picks the random cases. */
  readonly seed?: number;
  onProgress?(done: number, total: number): void;
  /** Called when a case has failed, and the search for a smaller one begins. */
  onShrink?(): void;
  /** Wraps each stretch of calls to the rules, for a caller that can break one off. */
  readonly guard?: Guard;
}

function playFrom(solver: Solver, args: Args): Line<Json> {
  const line = solver.meter.within(Budget.of(STEPS_PER_SECOND), () => {
    const start = solver.start(args);
    return lineOfPlay(solver, start, 'alice', solver.detailed(start, 'alice'), weightOf(args) > 2000 ? 6 : 200);
  });
  return lineJson(line ?? { turns: [], end: 'cut' });
}

function rightSoFar(solver: Solver, passed: readonly Case[]): string | undefined {
  const domain = limitsOf(solver.game);
  const ranked = passed.map(({ args }) => ({ args, weight: weightOf(args), size: sizeOfArgs(domain, args) }));
  const [largest] = ranked.sort((a, b) => b.weight - a.weight || b.size - a.size);
  return (
    largest &&
    `Its answers were right on the ${plural(passed.length, 'case')} before, up to ${showInput(inputJson(solver, largest.args))}.`
  );
}

async function whyNotAlone(solver: Solver, runner: Runner, earlier: readonly Case[], failure: Case): Promise<string> {
  if (runner.wholeProgram || earlier.length === 0)
    return 'It passed this input on a second run, so it depends on chance or on uninitialised memory.';
  const culprit = await culpritOf(runner, earlier, failure);
  const cause = 'A global or static variable probably keeps its value between calls.';
  return culprit
    ? `It passes this input alone, but fails it after ${showInput(inputJson(solver, culprit.args))}. ${cause}`
    : `It passes this input alone, but failed it after ${plural(earlier.length, 'other case')}. ${cause} Or the answer depends on chance.`;
}

export async function judgeWith(game: Game, runner: Runner, options: JudgeOptions = {}): Promise<JudgeResult> {
  const { seed = 1, onProgress, guard = (job) => job() } = options;
  const fault = await runner.prepare();
  if (fault !== undefined) return { verdict: 'compile-error', cases: 0, counterexample: null, message: fault };

  const oracle = new Oracle(game);
  const { solver } = oracle;
  const { cases, smallest, coverage } = guard(() => suiteFor(oracle, seed, Boolean(runner.wholeProgram)));
  const rejected = (count: number, failure: Failure, ...notes: (string | undefined)[]): JudgeResult => {
    const { verdict, args, expected, actual, message } = failure;
    const line = guard(() => playFrom(solver, args));
    const counterexample = { input: inputJson(solver, args), expected, actual, line };
    return { verdict, cases: count, counterexample, message: [message, ...notes].filter(Boolean).join('\n') || null };
  };

  for (let from = 0; ; ) {
    const first = await firstFailure(runner, cases.slice(from), (done) => {
      onProgress?.(from + done, cases.length);
      return true;
    });
    if (!first) return { verdict: 'accepted', cases: cases.length, counterexample: null, message: coverage };
    runner.checkMachine?.(first.message ?? '');
    options.onShrink?.();
    const count = from + first.index + 1;
    const alone = await firstFailure(runner, [first]);
    if (alone) {
      const { failure, finished } =
        count <= smallest
          ? { failure: alone, finished: true }
          : await new SmallestFailure(oracle, runner, guard).from(alone, smallest);
      const diagnosis = failure.verdict === 'runtime-error' ? await runner.diagnose?.(failure.args) : undefined;
      const soFar = failure.verdict === 'time-limit' ? rightSoFar(solver, cases.slice(0, count - 1)) : undefined;
      return rejected(count, failure, diagnosis, soFar, finished ? undefined : 'A smaller input may fail too.');
    }
    if (first.verdict !== 'time-limit')
      return rejected(count, first, await whyNotAlone(solver, runner, cases.slice(from, count - 1), first));
    // A time-out that does not repeat may be the machine's doing.
    from = count;
  }
}
