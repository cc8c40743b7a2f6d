// The cases to try, small ones first.

import { filled, upTo } from '../common/lists.js';
import { type Random, seeded } from '../common/random.js';
import { grouped } from '../common/text.js';
import { Coverage, magnitudeOf } from '../domain/coverage.js';
import { countInputs, firstInputs, sizeOfArgs, weightOf } from '../domain/enumerate.js';
import { extremeInputs, largestScale, Sampler } from '../domain/sample.js';
import { checkInput, meetsCondition } from '../domain/validate.js';
import { Budget, STEPS_PER_SECOND } from '../engine/budget.js';
import { LimitError } from '../engine/meter.js';
import { type Answer, limitsOf } from '../rules/game.js';
import type { Args } from '../rules/types.js';
import type { Case, Oracle } from './answers.js';
import { HardCases } from './hard-cases.js';

export interface Suite {
  readonly cases: readonly Case[];
  /** So many cases at the start are the game's very first inputs, with none left out. */
  readonly smallest: number;
  /** What the cases are, in words. */
  readonly coverage: string;
  /** Whether search stopped short of the limits. */
  readonly fallsShort: boolean;
}

/** The largest domain to try whole, the small inputs to try otherwise, and the random ones at each small scale. */
const FOR_FUNCTIONS = { whole: 10_000, small: 2000, random: 96 };
const FOR_COSTLY_PROBLEMS = { whole: 1000, small: 400, random: 24 };
const FOR_PROGRAMS = { whole: 1000, small: 150, random: 12 };

const LEVELS = 16;
/** Fewer cases are drawn past these levels or lengths, because a right solution may take a second on each. */
const FEW = { level: 0.85, length: 2000, count: 4 };
const FEWER = { level: 0.65, length: 100, oneIn: 6 };
/** What search may spend on the small inputs, on the random ones and on the hard ones, and the time for all three. */
const SEARCH = { steps: STEPS_PER_SECOND, seconds: 20 };

/** Draws until no answer has more than half of the cases, or gives up on that. `missed` counts those out of reach. */
function balanced(
  oracle: Oracle,
  budget: Budget,
  count: number,
  draw: () => Args | undefined,
): { cases: Case[]; missed: number } {
  const tally = new Map<Answer | undefined, number>();
  const [kept, spare]: Case[][] = [[], []];
  let missed = 0;
  for (let tries = 0; tries < 5 * count && kept.length < count && missed < 2; tries++) {
    const args = draw();
    const found = args && oracle.caseFor(args, budget);
    if (args && !found) missed++;
    if (!found) continue;
    const alike = tally.get(found.expected) ?? 0;
    tally.set(found.expected, alike + 1);
    (alike < count / 2 ? kept : spare).push(found);
  }
  return { cases: [...kept, ...spare].slice(0, count), missed };
}

/** Random cases of growing size. */
function randomCases(
  oracle: Oracle,
  budget: Budget,
  random: Random,
  most: number,
  isNew: (args: Args) => boolean,
): { cases: Case[]; reachedLimits: boolean } {
  const { problem, solution } = oracle.game;
  const { domain } = oracle;
  const reach = largestScale(domain);
  const sampler = new Sampler(domain, random, { reach, anyMagnitude: solution !== undefined });
  const cases: Case[] = [];
  for (const level of upTo(1, LEVELS).map((step) => step / LEVELS)) {
    const length = Math.ceil(reach.length ** level);
    const draw = (): Args | undefined => {
      const own = random(0, 3) > 0 ? problem?.sample?.(random, length || random(1, 60)) : undefined;
      const args = own && meetsCondition(domain, own) ? own : sampler.at(level);
      return args && isNew(args) ? args : undefined;
    };
    const isPast = (bound: typeof FEW | typeof FEWER): boolean => level > bound.level || length > bound.length;
    const count = isPast(FEW) ? FEW.count : isPast(FEWER) ? Math.max(FEW.count, most / FEWER.oneIn) : most;
    const drawn = balanced(oracle, budget, count, draw);
    cases.push(...drawn.cases);
    if (drawn.missed > 1) return { cases, reachedLimits: false };
  }
  return { cases, reachedLimits: true };
}

/** A few cases of each size go ahead, so that a slow solution meets one it cannot finish before many that it barely can. */
function scoutsFirst(cases: readonly Case[]): Case[] {
  const isScout = cases.map(({ args }, i) => weightOf(args) <= 12 || (cases.length - 1 - i) % 16 === 0);
  return [...cases.filter((_, i) => isScout[i]), ...cases.filter((_, i) => !isScout[i])];
}

export function suiteFor(oracle: Oracle, seed: number, isolated: boolean): Suite {
  const { problem } = oracle.game;
  const { domain } = oracle;
  const plan = isolated ? FOR_PROGRAMS : problem?.costly ? FOR_COSTLY_PROBLEMS : FOR_FUNCTIONS;
  const isSmall = countInputs(domain) <= plan.whole;
  const first = [...firstInputs(domain, isSmall ? plan.whole : plan.small)];
  const small: Case[] = [];
  const budget = Budget.of(Infinity, SEARCH.seconds);
  const [forSmall, forRandom, forHard] = filled(3, () => budget.part(SEARCH.steps));
  for (const args of first) {
    const found = oracle.caseFor(args, forSmall);
    if (!found) break;
    small.push(found);
  }
  if (isSmall && small.length > 0 && small.length === first.length) {
    const coverage = problem ? "That is every input within the problem's limits." : 'That is every input of the game.';
    return { cases: small, smallest: small.length, coverage, fallsShort: false };
  }

  const random = seeded(seed);
  const seen = new Set(small.map(({ args }) => JSON.stringify(args)));
  const isNew = (args: Args): boolean => seen.size < seen.add(JSON.stringify(args)).size;
  const given = [
    ...(problem?.examples.map(({ input }) => checkInput(limitsOf(oracle.game), input)) ?? []),
    ...(problem?.hardCases?.(random) ?? []),
  ].filter((args) => meetsCondition(domain, args) && isNew(args));
  const { cases: drawn, reachedLimits } = randomCases(oracle, forRandom, random, plan.random, isNew);
  const searched = (): Args[] =>
    problem?.costly ? [] : new HardCases(oracle, random, budget.part(SEARCH.steps)).find();
  const chosen = reachedLimits ? [...given, ...[...extremeInputs(domain, random), ...searched()].filter(isNew)] : given;
  const others = [...drawn, ...chosen.flatMap((args) => oracle.caseFor(args, forHard) ?? [])]
    .map((found) => ({ found, weight: weightOf(found.args), size: sizeOfArgs(domain, found.args) }))
    .sort((a, b) => a.weight - b.weight || a.size - b.size)
    .map(({ found }) => found);
  if (small.length + others.length === 0)
    throw new LimitError('There is no case to try: no valid input was found whose answer search can reach.');
  const extent = problem ? "up to the problem's limits" : 'within the reach of search';
  const reached = new Coverage(domain);
  for (const { args } of [...small, ...others]) reached.add(args);
  const thin = problem ? null : reached.thinness(small.at(-1)?.args);
  const caveat = thin ? ` The evidence is thin: ${thin}.` : '';
  const coverage = `They are the ${grouped(small.length)} smallest inputs, and ${grouped(others.length)} random and hard ones ${extent}.${caveat}`;
  return {
    cases: [...small, ...scoutsFirst(others)],
    smallest: small.length,
    coverage,
    fallsShort: !problem && (!reachedLimits || others.length < drawn.length + chosen.length),
  };
}

/** The suite with cases up to the declared limits. */
export async function withLargeCases(suite: Suite, oracle: Oracle, inputs: readonly Args[]): Promise<Suite> {
  const bySize = inputs.toSorted((a, b) => weightOf(a) - weightOf(b) || magnitudeOf(a) - magnitudeOf(b));
  const large = await oracle.answered(bySize.map((args): Case => ({ args })));
  const open = large.filter(({ expected }) => expected === undefined).length;
  const source = oracle.beyond?.by === 'reference' ? 'the reference' : 'a proved formula';
  const checked =
    open < large.length
      ? ` The answers to ${grouped(large.length - open)} more, up to the limits, come from ${source}.`
      : '';
  const timed =
    open > 0
      ? ` On ${grouped(open)} more, up to the limits, it ran in time, but its answers were not checked; --reference would check them.`
      : '';
  return { ...suite, cases: [...suite.cases, ...large], coverage: suite.coverage + checked + timed };
}
