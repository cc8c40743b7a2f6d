// Why play ends: a lexicographic ranking function. Its quantities cannot fall for ever, and each move lowers one of them
// and raises none before it.
import { compile, type Point } from '../../expr/javascript.js';
import {
  abs,
  add,
  and,
  eq,
  extreme,
  int,
  le,
  linear,
  lt,
  neg,
  or,
  sub,
  substitute,
  type Term,
} from '../../expr/terms.js';

export interface Rank {
  readonly term: Term;
  /** A move that lowers the quantity starts from at least this. */
  readonly floor: number;
}

function* weightings(count: number, choices: readonly number[]): Generator<number[]> {
  if (count === 0) yield [];
  else for (const rest of weightings(count - 1, choices)) for (const weight of choices) yield [...rest, weight];
}

function candidates(position: readonly Term[]): Term[] {
  const weights = [...weightings(position.length, position.length > 4 ? [0, 1, -1] : [0, 1, 2, -1, 3])];
  const cost = (weighting: number[]): number =>
    weighting.reduce((total, weight) => total + (weight < 0 ? 9 : weight), 0);
  const sums = weights
    .sort((a, b) => cost(a) - cost(b))
    .slice(1)
    .map((weighting) => linear(weighting.map((weight, i) => [weight, position[i]])));
  const gaps = position.flatMap((x, i) => position.slice(0, i).map((y) => abs(sub(y, x))));
  const [least, most] = (['min', 'max'] as const).map((op) => position.reduce((a, b) => extreme(op, a, b)));
  const upwards = sums.filter((sum) => sum.factors.some((factor) => factor < 0));
  return [
    ...sums.filter((sum) => !upwards.includes(sum)),
    most,
    least,
    add(...gaps),
    add(...position.map(abs)),
    ...upwards,
    neg(least),
  ];
}

/** Ranks that fit the sampled moves, or undefined. */
export function guessRanks(position: readonly Term[], edges: readonly (readonly [Point, Point])[]): Rank[] | undefined {
  const options = candidates(position).map((term) => ({ term, of: compile(term, position) }));
  const ranks: Rank[] = [];
  for (let left = edges; left.length > 0; ) {
    let best: (typeof options)[number] | undefined;
    let level = left;
    for (const option of options) {
      if (left.some(([from, to]) => option.of(to) > option.of(from))) continue;
      const unchanged = left.filter(([from, to]) => option.of(to) === option.of(from));
      // A quantity with a known lower bound is worth more than one that only has one in the sample.
      if (unchanged.length < level.length && (!best || option.term.low > -Infinity || best.term.low === -Infinity))
        [best, level] = [option, unchanged];
    }
    if (!best) return undefined;
    const { term, of } = best;
    ranks.push({
      term,
      floor: term.low > -Infinity ? term.low : left.reduce((least, [from]) => Math.min(least, of(from)), 0),
    });
    left = level;
  }
  return ranks;
}

export function decreases(ranks: readonly Rank[], position: readonly Term[], next: readonly Term[]): Term {
  return ranks.reduceRight((later, { term, floor }) => {
    const after = substitute(term, position, next);
    return or(and(lt(after, term), le(int(floor), term)), and(eq(after, term), later));
  }, or());
}
