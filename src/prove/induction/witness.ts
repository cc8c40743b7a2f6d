// "Some move does it." Z3 is weak at such statements, so moves that do it are learned from examples, as formulas
// (Skolem functions), and Z3 only has to confirm that one of them always works.
import type { Budget } from '../../engine/budget.js';
import { compile, type Point } from '../../expr/javascript.js';
import {
  add,
  and,
  div,
  int,
  le,
  mentions,
  mul,
  not,
  rem,
  sub,
  substitute,
  subterms,
  type Term,
  xor,
} from '../../expr/terms.js';
import { type Branch, Enumerator } from '../reader/translator.js';
import { type Queries, type Reply, SIDE_QUESTION } from '../z3/queries.js';

/** A move as a formula of the position. */
export interface Witness {
  readonly guard: Term;
  readonly to: readonly Term[];
  works(point: Point): boolean;
}

export interface Goal {
  readonly statement: string;
  readonly position: readonly Term[];
  readonly branches: readonly Branch[];
  /** Where a move is needed. */
  readonly needed: Term;
  /** A further hypothesis, which may have variables of its own. */
  readonly given?: Term;
  /** Whether a move to these terms does it. */
  good(to: readonly Term[]): Term;
}

const MOST_ROUNDS = 12;
const MOST_OFFSET = 128;
/** The most witnesses, good moves and descriptions kept for one position, and positions that vote at a time. */
const MOST = { witnesses: 150, goodMoves: 400, descriptions: 150, voters: 250 };
/** A counterexample within this is near enough to learn from. */
const NEAR = 150;
const STEPS_PER_DESCRIPTION = 300;

/** As in Nim: how far each operand of an xor is above the xor of the others. */
function balancing(term: Term): Term[] {
  const operands = (part: Term): Term[] => (part.op === 'xor' ? part.args.flatMap(operands) : [part]);
  const all = operands(term);
  return all.map((one, i) =>
    sub(
      one,
      all.toSpliced(i, 1).reduce((a, b) => xor(a, b, term.value)),
    ),
  );
}

/** Terms from which a counter's value may differ by a constant. */
function basesFor({ position, branches, needed, good }: Goal, next: readonly Term[]): Term[] {
  const counters = [...next, ...branches.flatMap((branch) => branch.counters.map(({ variable }) => variable))];
  const parts = [needed, good(next), ...branches.map(({ guard }) => guard)].flatMap((term) => [...subterms(term)]);
  const own = parts.filter(
    (term) => /^(?:rem|div|min|max|xor)$/.test(term.op) && !counters.some((counter) => mentions(term, counter)),
  );
  const factors = new Set([2, ...parts.flatMap((term) => term.factors.map(Math.abs)).filter((factor) => factor > 1)]);
  const few = [...factors].slice(0, 3);
  const differences = position.flatMap((x) => position.filter((y) => y !== x).map((y) => sub(x, y)));
  const bases = [
    int(0),
    ...own
      .filter(({ op }) => op === 'xor')
      .slice(0, 1)
      .flatMap(balancing),
    ...position,
    ...differences,
    ...own.slice(0, 12),
    ...own.slice(0, 4).flatMap((term) => position.map((x) => sub(x, term))),
    ...few.flatMap((factor) => [...position, ...differences].map((term) => div(term, int(factor)))),
    ...(position.length === 3 ? differences.map((gap) => add(gap, ...position.filter((x) => !mentions(gap, x)))) : []),
    ...(position.length === 3 ? position.map((x) => sub(add(x, x), add(...position))) : []),
    ...position.map((x) => rem(x, int(2))),
    // Counters in a fixed ratio, as in 2 * k === 5 * l.
    ...few.flatMap((f) => few.flatMap((g) => position.map((x) => mul(int(f), div(x, int(g)))))),
  ];
  return [...new Map(bases.map((base) => [base.smt, base])).values()];
}

class WitnessSearch {
  readonly witnesses: Witness[] = [];
  readonly isNeeded: (point: Point) => number;
  private readonly bases: { term: Term; of(point: Point): number }[];
  private readonly enumerators: Enumerator[];
  private readonly isGood: (pair: Point) => number;

  constructor(
    private readonly goal: Goal,
    next: readonly Term[],
    private readonly budget: Budget,
  ) {
    const { position } = goal;
    this.bases = basesFor(goal, next).map((term) => ({ term, of: compile(term, position) }));
    this.enumerators = goal.branches.map((branch) => new Enumerator(branch, position));
    this.isNeeded = compile(goal.needed, position);
    this.isGood = compile(goal.good(next), [...position, ...next]);
  }

  isOpen(point: Point): boolean {
    return Boolean(this.isNeeded(point)) && !this.witnesses.some((witness) => witness.works(point));
  }

  /** Each way to describe a good move from here, as "branch, base, offset, base, offset…". Undefined if it cannot tell. */
  descriptions(point: Point): string[] | undefined {
    const found: string[] = [];
    const values = this.bases.map(({ of }) => of(point));
    const complete = this.enumerators.map((enumerator, branch) => {
      const good: Point[] = [];
      const done = enumerator.each(
        point,
        (to, counters) => Boolean(this.isGood([...point, ...to])) && good.push(counters) > MOST.goodMoves,
      );
      const most = good[0]?.length > 1 ? 1 : 3;
      for (const counters of new Set([...good.slice(0, most), ...good.slice(-most)])) {
        const options = counters.map((value) => {
          const near = values
            .map((base, i) => [i, value - base])
            .filter(([i, offset]) => i === 0 || Math.abs(offset) <= MOST_OFFSET);
          const room = Math.floor(MOST.descriptions ** (1 / counters.length));
          const closest = near.slice(1).sort((a, b) => Math.abs(a[1]) - Math.abs(b[1]));
          return [near[0], ...closest.slice(0, room)];
        });
        found.push(
          ...options.reduce(
            (heads, choices) => heads.flatMap((head) => choices.map((choice) => `${head},${choice}`)),
            [`${branch}`],
          ),
        );
      }
      return done;
    });
    this.budget.spend(STEPS_PER_DESCRIPTION * (found.length + values.length));
    return found.length > 0 || complete.every(Boolean) ? found : undefined;
  }

  private witnessOf(description: string): Witness {
    const [index, ...pairs] = description.split(',').map(Number);
    const { counters, guard, to } = this.goal.branches[index];
    const variables = counters.map(({ variable }) => variable);
    const values = counters.map((_, i) => add(this.bases[pairs[2 * i]].term, int(pairs[2 * i + 1])));
    const counterValues = values.map((value) => compile(value, this.goal.position));
    return {
      guard: substitute(guard, variables, values),
      to: to.map((part) => substitute(part, variables, values)),
      works: (point) => {
        const next = this.enumerators[index].move([...point, ...counterValues.map((value) => value(point))]);
        return Boolean(next && this.isGood([...point, ...next]));
      },
    };
  }

  /** Greedily adds witnesses until each of these positions that has a good move has one among them. */
  cover(points: readonly Point[]): void {
    const open = points.filter((point) => this.isOpen(point));
    const stride = Math.ceil(open.length / MOST.voters);
    let left = open
      .filter((_, i) => i % stride === 0)
      .map((point) => ({ point, descriptions: this.descriptions(point) ?? [] }));
    for (left = left.filter(({ descriptions }) => descriptions.length > 0); left.length > 0; ) {
      const votes = new Map<string, number>();
      for (const { descriptions } of left) for (const text of descriptions) votes.set(text, (votes.get(text) ?? 0) + 1);
      const [best] = [...votes].reduce((a, b) => (b[1] > a[1] ? b : a));
      const witness = this.witnessOf(best);
      this.witnesses.push(witness);
      if (this.witnesses.length > MOST.witnesses) return;
      left = left.filter(({ point, descriptions }) => !descriptions.includes(best) && !witness.works(point));
    }
    if (stride > 1 && open.filter((point) => this.isOpen(point)).length < open.length / 2) this.cover(open);
  }
}

/** Positions like a given one, near and far, so that what is learned for it holds for its whole family. */
function relatives(point: Point): Point[] {
  const steps = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 36, 48, 60];
  const directions = Array.from({ length: 2 ** point.length - 1 }, (_, bits) =>
    point.map((_, i) => ((bits + 1) >> i) & 1),
  );
  return [
    point,
    ...steps.flatMap((step) => directions.map((direction) => point.map((x, i) => x + step * direction[i]))),
  ];
}

export async function proveSomeMove(
  z3: Queries,
  goal: Goal,
  next: readonly Term[],
  sample: readonly Point[],
): Promise<Reply & { witnesses: Witness[] }> {
  const { position, statement, needed, given = and(), branches, good } = goal;
  const learner = new WitnessSearch(goal, next, z3.budget);
  const { witnesses } = learner;
  const small = and(...position.flatMap((x) => [le(int(-NEAR), x), le(x, int(NEAR))]));
  learner.cover(sample);
  for (let round = 0; round < MOST_ROUNDS && witnesses.length <= MOST.witnesses; round++) {
    const counterexample = [needed, given, ...witnesses.map(({ guard, to }) => not(and(guard, good(to))))];
    let reply = await z3.ask({ counterexample }, position, statement);
    if (reply.is !== 'sat') return { ...reply, witnesses };
    if (reply.model.some((x) => Math.abs(x) > NEAR)) {
      const nearer = await z3.ask(
        { counterexample: [small, ...counterexample] },
        position,
        undefined,
        SIDE_QUESTION / 3,
      );
      if (nearer.is === 'sat') reply = nearer;
    }
    const descriptions = learner.descriptions(reply.model);
    if (descriptions?.length === 0) return { ...reply, witnesses };
    if (!descriptions) break;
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
