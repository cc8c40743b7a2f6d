// How far a proof about exact integers holds in JavaScript, whose numbers round past 2^53. Z3 confirms a bound on how
// large play can make a position, and interval arithmetic carries it through every value that the code computes.
import { compile, toJavaScript } from '../../expr/javascript.js';
import {
  abs,
  add,
  extreme,
  FALSE,
  int,
  lt,
  mul,
  or,
  sub,
  substitute,
  type Term,
  Unsupported,
  variable,
} from '../../expr/terms.js';
import { outgrows } from '../reader/counter.js';
import type { Machine } from '../reader/machine.js';
import type { Sample } from '../reader/small-positions.js';
import type { Counter } from '../reader/values.js';
import { type Queries, SIDE_QUESTION } from '../z3/queries.js';
import type { TransitionSystem } from './groundwork.js';
import { nextOf, someMove } from './invariant.js';

const SAFE = Number.MAX_SAFE_INTEGER;
/** Pairs of a factor and a constant by which a position may exceed what play never raises. */
const SLACKS = [
  [1, 0],
  [1, 2 ** 10],
  [2 ** 4, 2 ** 20],
];

/** No integer of a position is ever larger than `factor` times the largest of `measures` at the start, plus `constant`. */
export interface PlayBound {
  readonly measures: readonly Term[];
  readonly factor: number;
  readonly constant: number;
}

/** `candidates` are further quantities that no move may raise. Undefined if no bound is found. */
export async function boundPlay(
  z3: Queries,
  { position, reachable, turns }: TransitionSystem,
  sample: Sample,
  candidates: readonly Term[],
): Promise<PlayBound | undefined> {
  const next = nextOf(position);
  const sizes = position.map((x) => (x.low >= 0 ? x : abs(x)));
  const largest = (terms: readonly Term[]): Term => terms.reduce((a, b) => extreme('max', a, b));
  const holds = async (counterexample: Term[], statement: string): Promise<boolean> =>
    counterexample.includes(FALSE) || (await z3.ask({ counterexample }, [], statement, SIDE_QUESTION)).is === 'unsat';
  const open = sizes.filter((size) => size.high === Infinity);
  const measures: Term[] = [];
  if (open.length === 0) return { measures, factor: 0, constant: SAFE };
  for (const measure of new Map(
    [largest(open), add(...open), ...candidates, ...open].map((term) => [term.smt, term]),
  ).values()) {
    const of = compile(measure, position);
    const rises = [reachable, someMove(turns, next), lt(measure, substitute(measure, position, next))];
    if (sample.edges.some(([from, to]) => of(to) > of(from))) continue;
    if (!(await holds(rises, `No move raises ${toJavaScript(measure)}.`))) continue;
    measures.push(measure);
    for (const [factor, constant] of SLACKS) {
      const most = add(mul(int(factor), largest(measures)), int(constant));
      const exceeds = or(...open.map((size) => lt(most, size)));
      if (sample.points.flat().some(compile(exceeds, position))) continue;
      if (await holds([reachable, exceeds], `No integer of a position is larger than ${toJavaScript(most)}.`))
        return { measures, factor, constant };
    }
  }
  return undefined;
}

const within = (variables: readonly Term[], most: number): Term[] =>
  variables.map(({ name, low, high }) => variable(name, Math.max(low, -most), Math.min(high, most)));

/** The values of a counter, with the one that fails its test, given bounds on all that the loop reads. */
function rangeOf({ variable: own, first, step, test }: Counter, bounded: (term: Term) => Term): Term {
  const sign = Math.sign(step);
  /** How far the counter can go in its direction while the condition holds. */
  const reach = (condition: Term): number => {
    const { op, args } = condition;
    if (op === 'and' || op === 'or') return (op === 'and' ? Math.min : Math.max)(...args.map(reach));
    const excess =
      op === 'le'
        ? sub(args[0], args[1])
        : op === 'not' && args[0].op === 'le'
          ? add(sub(args[0].args[1], args[0].args[0]), int(1))
          : undefined;
    if (!excess || !outgrows(excess, { variable: own, step })) return condition === FALSE ? -Infinity : Infinity;
    const rest = substitute(excess, [own], [int(0)]);
    const room = -bounded(rest).low;
    const isSquare = sub(excess, rest).smt === mul(own, own).smt;
    return isSquare ? Math.sqrt(Math.max(room, 0)) : Math.max(room, 0);
  };
  const { low, high } = bounded(first);
  const last = reach(test) + Math.abs(step);
  return variable(own.name, sign > 0 ? low : Math.min(low, -last), sign > 0 ? Math.max(high, last) : high);
}

function isExact({ computed, loops }: Machine, variables: readonly Term[], limited: readonly Term[]): boolean {
  const [from, to] = [[...variables], [...limited]];
  const bounded = (term: Term): Term => substitute(term, from, to);
  for (const counter of loops) {
    to.push(rangeOf(counter, bounded));
    from.push(counter.variable);
  }
  return [...to, ...[...computed.values()].map(bounded)].every(({ low, high }) => low >= -SAFE && high <= SAFE);
}

/**
 * The largest magnitude of the inputs up to which nothing is rounded, or null if that is all of them. `onInputs` and
 * `onPositions` have run the code that sees each.
 */
export function exactUpTo(
  { inputs, start, onInputs }: { inputs: readonly Term[]; start: readonly Term[]; onInputs: Machine },
  { position, onPositions }: { position: readonly Term[]; onPositions: Machine },
  { measures, factor, constant }: PlayBound,
): number | null {
  const holdsTo = (most: number): boolean => {
    const limited = within(inputs, most);
    const first = start.map((part) => substitute(part, inputs, limited));
    const largest =
      factor * Math.max(0, ...measures.map((measure) => substitute(measure, position, first).high)) + constant;
    const reached = position.map((x) => (x.high - x.low < Infinity ? x : within([x], largest)[0]));
    return isExact(onInputs, inputs, limited) && isExact(onPositions, position, reached);
  };
  const all = Math.min(SAFE, Math.max(...inputs.flatMap(({ low, high }) => [-low, high])));
  if (holdsTo(all)) return null;
  let [good, bad] = [Math.max(0, ...inputs.flatMap(({ low, high }) => [low, -high])), all];
  if (!holdsTo(good)) throw new Unsupported('arithmetic that may be rounded even on the smallest inputs');
  while (bad - good > 1) {
    const middle = good + Math.floor((bad - good) / 2);
    if (holdsTo(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
