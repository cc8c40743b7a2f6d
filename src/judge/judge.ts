// Judges a solution. Running it is left to a Runner, so this works in Node and in a browser alike.
import { seeded } from '../common/random.js';
import { plural, showInput } from '../common/text.js';
import { sizeOfArgs, weightOf } from '../domain/enumerate.js';
import { Budget, STEPS_PER_SECOND } from '../engine/budget.js';
import { formatOf, withoutWords } from '../load/contest.js';
import type { Answer, Game } from '../rules/game.js';
import type { Json } from '../rules/position.js';
import type { Args } from '../rules/types.js';
import { lineJson } from '../solve/explain.js';
import { type Line, lineOfPlay } from '../solve/line.js';
import { inputJson } from '../solve/solve.js';
import type { Solver } from '../solve/solver.js';
import { type Case, Oracle } from './answers.js';
import { byFormula, byReference } from './beyond.js';
import type { Suite } from './cases.js';
import { suiteFor, withLargeCases } from './cases.js';
import { culpritOf, type Failure, firstFailure } from './failures.js';
import { hasLimits, largeInputs } from './large-cases.js';
import type { Runner } from './runner.js';
import { type Guard, SmallestFailure } from './smallest-failure.js';

export type Verdict = 'accepted' | 'compile-error' | Failure['verdict'];

export interface JudgeResult {
  readonly verdict: Verdict;
  /** The cases that were run, up to and including the first that failed. */
  readonly cases: number;
  readonly counterexample: {
    readonly input: Record<string, Json>;
    /** Null for a time-out or a crash on an input whose answer is not known. */
    readonly expected: Answer | null;
    /** Null when the solution gave no answer. */
    readonly actual: Json;
    readonly line: Line<Json>;
    /** An earlier case of the same run, without which it passes. */
    readonly after?: Record<string, Json>;
  } | null;
  /** How many of those cases were only run, since nothing could tell their answers. */
  readonly unchecked: number;
  /** What gave the answers beyond search. */
  readonly checkedBy: 'reference' | 'formula' | null;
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
  /** A trusted solution, for the answers beyond search. */
  readonly reference?: Runner;
}

const SOURCES = {
  reference: "This input is beyond search, so the expected answer is the reference's.",
  formula: 'This input is beyond search, so the expected answer comes from a proved formula.',
};

function playFrom(solver: Solver, args: Args): Line<Json> {
  const line = solver.meter.within(Budget.of(STEPS_PER_SECOND), () => {
    const start = solver.start(args);
    return lineOfPlay(solver, start, 'alice', solver.detailed(start, 'alice'), weightOf(args) > 2000 ? 6 : 200);
  });
  return lineJson(line ?? { turns: [], end: 'cut' });
}

function rightSoFar({ solver, domain }: Oracle, before: readonly Case[]): string | undefined {
  const passed = before.filter(({ expected }) => expected !== undefined);
  const ranked = passed.map(({ args }) => ({ args, weight: weightOf(args), size: sizeOfArgs(domain, args) }));
  const [largest] = ranked.sort((a, b) => b.weight - a.weight || b.size - a.size);
  return (
    largest &&
    `Its answers were right on the ${plural(passed.length, 'case')} before, up to ${showInput(inputJson(solver, largest.args))}.`
  );
}

async function whyNotAlone(
  solver: Solver,
  runner: Runner,
  earlier: readonly Case[],
  failure: Case,
): Promise<{ why: string; after?: Record<string, Json> }> {
  if (runner.isolated || earlier.length === 0)
    return { why: 'It passed this input on a second run, so it depends on chance or on uninitialised memory.' };
  const culprit = await culpritOf(runner, earlier, failure);
  const after = culprit && inputJson(solver, culprit.args);
  const cause = runner.wholeProgram
    ? 'Something probably keeps its value from one case to the next, or a case is not read to its end.'
    : 'A global or static variable probably keeps its value between calls.';
  const why = after
    ? `It passes this input alone, but fails it after ${showInput(after)}. ${cause}`
    : `It passes this input alone, but failed it after ${plural(earlier.length, 'other case')}. ${cause} Or the answer depends on chance.`;
  return { why, after };
}

/** The cases for a solution of this form, and what knows their answers. */
export async function casesFor(
  asSet: Game,
  { wholeProgram, isolated }: Pick<Runner, 'wholeProgram' | 'isolated'>,
  { seed = 1, guard = (job) => job(), reference }: JudgeOptions,
): Promise<{ oracle: Oracle; suite: Suite }> {
  const game = wholeProgram ? asSet : withoutWords(asSet);
  const oracle = new Oracle(game, wholeProgram || reference ? formatOf(game) : undefined);
  const suite = guard(() => suiteFor(oracle, seed, Boolean(isolated)));
  if (reference) oracle.beyond = await byReference(asSet, reference, suite.cases);
  if (!suite.fallsShort || !(reference || Object.values(game.rules.input).some(hasLimits))) return { oracle, suite };
  oracle.beyond ??= await byFormula(game);
  return {
    oracle,
    suite: await withLargeCases(
      suite,
      oracle,
      guard(() => largeInputs(oracle.domain, seeded(seed))),
    ),
  };
}

export async function judgeWith(game: Game, runner: Runner, options: JudgeOptions = {}): Promise<JudgeResult> {
  const { onProgress, guard = (job) => job() } = options;
  const fault = await runner.prepare();
  if (fault !== undefined)
    return { verdict: 'compile-error', cases: 0, counterexample: null, message: fault, unchecked: 0, checkedBy: null };

  const { oracle, suite } = await casesFor(game, runner, options);
  const { solver } = oracle;
  const { cases, smallest, coverage } = suite;
  const extent = (count: number): Pick<JudgeResult, 'unchecked' | 'checkedBy'> => ({
    unchecked: cases.slice(0, count).filter(({ expected }) => expected === undefined).length,
    checkedBy: oracle.beyond?.by ?? null,
  });
  const rejected = (
    count: number,
    failure: Failure,
    notes: (string | undefined)[],
    after?: Record<string, Json>,
  ): JudgeResult => {
    const { verdict, args, expected = null, actual, isBeyondSearch } = failure;
    const line = isBeyondSearch ? { turns: [], end: 'cut' as const } : guard(() => playFrom(solver, args));
    const source = isBeyondSearch && verdict === 'wrong-answer' ? SOURCES[oracle.beyond?.by ?? 'formula'] : undefined;
    const counterexample = { input: inputJson(solver, args), expected, actual, line, ...(after && { after }) };
    const message = [failure.message, source, ...notes].filter(Boolean).join('\n') || null;
    return { verdict, cases: count, counterexample, message, ...extent(count) };
  };

  for (let from = 0; ; ) {
    const first = await firstFailure(runner, cases.slice(from), (done) => {
      onProgress?.(from + done, cases.length);
      return true;
    });
    if (!first)
      return {
        verdict: 'accepted',
        cases: cases.length,
        counterexample: null,
        message: coverage,
        ...extent(cases.length),
      };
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
      const soFar = failure.verdict === 'time-limit' ? rightSoFar(oracle, cases.slice(0, count - 1)) : undefined;
      return rejected(count, failure, [diagnosis, soFar, finished ? undefined : 'A smaller input may fail too.']);
    }
    if (first.verdict !== 'time-limit') {
      const { why, after } = await whyNotAlone(solver, runner, cases.slice(from, count - 1), first);
      return rejected(count, first, [why], after);
    }
    // A time-out that does not repeat may be the machine's doing.
    from = count;
  }
}
