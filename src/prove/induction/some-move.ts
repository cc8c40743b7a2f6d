// "Some move does it." Z3 is weak at such statements, so moves that do it are learned from examples, as formulas
// (Skolem functions), and Z3 only has to confirm that one of them always works.

import { Assumptions } from '../../expr/assumptions.js';
import { compile, type Point } from '../../expr/evaluate.js';
import { limitsOf } from '../../expr/inputs.js';
import { inWords } from '../../expr/spelling.js';
import {
  and,
  conjunctsOf,
  distinct,
  FALSE,
  isSequence,
  ite,
  not,
  subterms,
  type Term,
  TRUE,
} from '../../expr/terms.js';
import { type Queries, type Reply, SIDE_QUESTION } from '../z3/queries.js';
import { type Goal, MOST_WITNESSES, type Witness, WitnessSearch } from './witnesses.js';

const MOST_ROUNDS = 12;
/** A counterexample within this is near enough to learn from. */
const NEAR = 150;
/** A longer condition on a move explains nothing. */
const SHORT = 80;
/** So many witnesses are put as cases, which so many positions decide. */
const [MOST_CASES, MOST_POINTS] = [3, 400];

/** Positions like a given one, near and far, so that what is learned for it holds for its whole family. */
function relatives(point: readonly number[]): Point[] {
  const steps = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 36, 48, 60];
  const directions = Array.from({ length: 2 ** point.length - 1 }, (_, bits) =>
    point.map((_, i) => ((bits + 1) >> i) & 1),
  );
  return [
    point,
    ...steps.flatMap((step) => directions.map((direction) => point.map((x, i) => x + step * direction[i]))),
  ];
}

/** Short conditions that may tell where a witness works: those in the formulas, and what makes its move legal. */
function conditionsFor({ position, next, needed, good }: Goal, { guard }: Witness, points: readonly Point[]): Term[] {
  const isTelling = (part: Term): boolean => !points.every(compile(part, position));
  const legal = and(...conjunctsOf(new Assumptions().simplify(guard)).filter(isTelling));
  const tests = [needed, next.length === position.length ? good(position) : TRUE]
    .flatMap((term) => [...subterms(term)])
    .filter(({ op, type, open }) => type === 'bool' && !open && (op === 'eq' || op === 'le' || op === 'fold'));
  return distinct([...tests, ...tests.map(not), legal]).filter(
    (test) => isTelling(test) && inWords(test).length <= SHORT,
  );
}

/** The witnesses in order, each but the last with a condition under which, on these positions, it works. */
function asCases(goal: Goal, witnesses: readonly Witness[], points: readonly Point[]): Witness[] | undefined {
  if (witnesses.length < 2) return [...witnesses];
  const options = witnesses.flatMap((witness) =>
    conditionsFor(goal, witness, points).flatMap((when) => {
      const holds = compile(when, goal.position);
      const left = points.filter((point) => !holds(point));
      const isRight = left.length < points.length && points.every((point) => !holds(point) || witness.works(point));
      return isRight ? { witness, when, left } : [];
    }),
  );
  const [best] = options.sort((a, b) => a.left.length - b.left.length);
  const others = witnesses.filter((other) => other !== best?.witness);
  const covers = best?.left.every((point) => others.some((other) => other.works(point)));
  const rest = covers && asCases(goal, others, best.left);
  return rest ? [{ ...best.witness, when: best.when }, ...rest] : undefined;
}

/** Proves that each witness works in its own case. */
async function proveCases(z3: Queries, goal: Goal, cases: readonly Witness[]): Promise<boolean> {
  const works = cases.reduceRight(
    (otherwise, { when = TRUE, guard, to }) => ite(when, and(guard, goal.good(to)), otherwise),
    FALSE,
  );
  const counterexample = [goal.needed, goal.given ?? TRUE, not(works)];
  return (await z3.ask({ counterexample }, [], goal.statement, SIDE_QUESTION)).is === 'unsat';
}

export async function proveSomeMove(
  z3: Queries,
  goal: Goal,
  sample: readonly Point[],
): Promise<Reply & { witnesses: Witness[] }> {
  const { position, statement, needed, given = and(), branches, good } = goal;
  const learner = new WitnessSearch(goal, z3.budget);
  learner.cover(sample);
  if (position.some(isSequence)) {
    learner.prune(sample);
    const cases =
      learner.witnesses.length <= MOST_CASES
        ? asCases(goal, learner.witnesses, sample.filter(learner.isNeeded).slice(0, MOST_POINTS))
        : undefined;
    if (cases?.[0]?.when && (await proveCases(z3, goal, cases))) return { is: 'unsat', witnesses: cases };
  }
  const { witnesses } = learner;
  for (let round = 0; round < MOST_ROUNDS && witnesses.length <= MOST_WITNESSES; round++) {
    const counterexample = [needed, given, ...witnesses.map(({ guard, to }) => not(and(guard, good(to))))];
    let reply = await z3.ask({ counterexample }, position, statement);
    if (reply.is !== 'sat') return { ...reply, witnesses };
    if (reply.model.some((x) => Math.abs(x) > NEAR)) {
      const small = and(...position.flatMap((x) => limitsOf(x, -NEAR, NEAR)));
      const nearer = await z3.ask(
        { counterexample: [small, ...counterexample] },
        position,
        undefined,
        SIDE_QUESTION / 3,
      );
      if (nearer.is === 'sat') reply = nearer;
    }
    const { moves, isComplete } = learner.goodMoves(reply.model);
    if (moves.flat().length === 0 && isComplete) return { ...reply, witnesses };
    if (moves.flat().length === 0) break;
    learner.cover(relatives(reply.model));
  }
  const quantified = branches.map(({ counters, guard, to }) => ({
    bound: counters.map(({ variable }) => variable),
    body: not(and(guard, good(to))),
  }));
  return {
    ...(await z3.ask({ counterexample: [needed, given], quantified }, position, statement, SIDE_QUESTION)),
    witnesses: [],
  };
}
