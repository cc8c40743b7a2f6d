// A condition that holds wherever play can go. Guesses come from the sample, and those that Z3 breaks are dropped
// until the rest hold together (the Houdini method of Flanagan and Leino).
import { compile, type Point } from '../../expr/javascript.js';
import { add, and, eq, int, le, not, or, rem, sub, substitute, type Term, variable } from '../../expr/terms.js';
import type { Turn } from '../reader/translator.js';
import { type Queries, SIDE_QUESTION } from '../z3/queries.js';

export function guessInvariants(position: readonly Term[], points: readonly Point[], given: readonly Term[]): Term[] {
  const range = (term: Term): [number, number] => {
    const values = points.map(compile(term, position));
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  };
  const ranges = position.map(range);
  const guesses = [...given];
  for (const [i, x] of position.entries()) {
    const [low, high] = ranges[i];
    guesses.push(le(int(low), x), le(x, int(high)), ...(low > 0 ? [le(int(0), x)] : []));
    if (low < high) guesses.push(eq(rem(x, int(2)), int(0)), not(eq(rem(x, int(2)), int(0))));
    for (const [j, y] of position.slice(0, i).entries()) {
      const [least, most] = range(sub(x, y));
      const [smallestSum, largestSum] = range(add(x, y));
      if (least > low - ranges[j][1]) guesses.push(le(add(y, int(least)), x));
      if (most < high - ranges[j][0]) guesses.push(le(x, add(y, int(most))));
      if (least < 0 && most > 0) guesses.push(not(eq(x, y)));
      if (smallestSum > low + ranges[j][0]) guesses.push(le(int(smallestSum), add(y, x)));
      if (largestSum < high + ranges[j][1]) guesses.push(le(add(y, x), int(largestSum)));
    }
  }
  const distinct = [...new Map(guesses.map((guess) => [guess.smt, guess])).values()];
  return distinct.filter((guess) => points.every(compile(guess, position)));
}

/** Some move leads from `position` to `next`. */
export const someMove = (turns: readonly Turn[], next: readonly Term[]): Term =>
  or(
    ...turns.flatMap(({ branches }) =>
      branches.map(({ guard, to }) => and(guard, ...to.map((part, i) => eq(next[i], part)))),
    ),
  );

export const nextOf = (position: readonly Term[]): Term[] => position.map(({ name }) => variable(`${name}.next`));

/** The guesses that hold at every start and survive every move, or undefined if Z3 cannot tell. */
export async function keepInvariants(
  z3: Queries,
  guesses: readonly Term[],
  position: readonly Term[],
  opening: { readonly valid: Term; readonly start: readonly Term[] },
  turns: readonly Turn[],
): Promise<Term[] | undefined> {
  const next = nextOf(position);
  let kept = [...guesses];
  const arrivals = [
    (): Term => and(opening.valid, ...opening.start.map((part, i) => eq(next[i], part))),
    (): Term => and(...kept, someMove(turns, next)),
  ];
  for (const arrival of arrivals) {
    for (;;) {
      const reply = await z3.ask(
        { counterexample: [arrival(), not(substitute(and(...kept), position, next))] },
        next,
        undefined,
        SIDE_QUESTION,
      );
      if (reply.is === 'unsat') break;
      const survivors = reply.is === 'sat' ? kept.filter((guess) => compile(guess, position)(reply.model)) : kept;
      if (survivors.length === kept.length) return undefined;
      kept = survivors;
    }
  }
  return kept;
}

/** The variables with the constant bounds that the invariants give them, and the invariants that say more. */
export function withBounds(
  position: readonly Term[],
  invariants: readonly Term[],
): { bounded: Term[]; others: Term[] } {
  const isBound = ({ op, args }: Term): boolean =>
    op === 'le' &&
    args
      .map((arg) => arg.op)
      .sort()
      .join() === 'int,var';
  const bounds = invariants.filter(isBound);
  const bounded = position.map(({ name, smt }) => {
    const ends = (side: number): number[] =>
      bounds.flatMap(({ args }) => (args[side].smt === smt ? args[1 - side].value : []));
    return variable(name, Math.max(...ends(1)), Math.min(...ends(0)));
  });
  return { bounded, others: invariants.filter((term) => !isBound(term)) };
}
