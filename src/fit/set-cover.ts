// The last resort: a union of regions, each an intersection of atoms, by greedy set cover. It can fit anything, so only
// a proof makes it worth having.
import type { Budget } from '../engine/budget.js';
import { allOf, anyOf, negation } from '../expr/logic.js';
import type { Expr } from '../expr/tree.js';
import type { Atom, Bits } from './atoms.js';
import { literal, sizeOf, sizeWithin, type Task, within } from './decision-list.js';

type Literal = readonly [Atom, number];

interface Region {
  readonly literals: readonly Literal[];
  readonly task: Task;
  readonly score: number;
}

const WIDTH = 6;
const MOST_LITERALS = 6;
const STEPS = { option: 40, word: 0.5 };
const costOf = (literals: readonly Literal[]): number => literals.reduce((total, [{ cost }]) => total + cost + 1, 0);

/** By beam search, a region that holds the seed, no example labelled no, and as many labelled yes as it can. */
function regionAround(seed: number, task: Task, atoms: readonly Atom[], budget: Budget): Region | undefined {
  const options = atoms.map((atom): Literal => [atom, (atom.bits[seed >> 5] >> seed) & 1 ? 0 : -1]);
  let beam: Region[] = [{ literals: [], task, score: 0 }];
  let best: Region | undefined;
  for (let depth = 0; depth < MOST_LITERALS && beam.length > 0; depth++) {
    const steps: { from: Region; option: Literal; score: number; counts: string }[] = [];
    for (const from of beam) {
      const before = sizeOf(from.task.no);
      budget.spend(options.length * (STEPS.option + STEPS.word * task.yes.length));
      for (const option of options) {
        const [{ bits }, flip] = option;
        const yes = sizeWithin(from.task.yes, bits, flip);
        const merit = yes / (4 + costOf(from.literals) + option[0].cost);
        if (best && merit <= best.score) continue;
        const no = sizeWithin(from.task.no, bits, flip);
        if (no === 0)
          best = {
            literals: [...from.literals, option],
            task: { yes: within(from.task.yes, option[0], flip), no: task.no },
            score: merit,
          };
        else if (no < before) steps.push({ from, option, score: (merit * yes) / (yes + no), counts: `${yes} ${no}` });
      }
    }
    const seen = new Set<string>();
    beam = steps
      .sort((a, b) => b.score - a.score)
      .filter(({ counts }) => !seen.has(counts) && seen.add(counts))
      .slice(0, WIDTH)
      .map(({ from, option, score }) => ({
        literals: [...from.literals, option],
        task: { yes: within(from.task.yes, ...option), no: within(from.task.no, ...option) },
        score,
      }));
  }
  return best;
}

/** Drops the literals that keep out no example. */
function widened(literals: readonly Literal[], no: Bits): readonly Literal[] {
  for (const spare of literals) {
    const rest = literals.filter((other) => other !== spare);
    if (sizeOf(rest.reduce((set, other) => within(set, ...other), no)) === 0) return widened(rest, no);
  }
  return literals;
}

function union(
  { yes, no }: Task,
  atoms: readonly Atom[],
  order: readonly number[],
  bound: number,
  budget: Budget,
): Expr | undefined {
  const regions: { formula: Expr; bits: Bits }[] = [];
  let left = yes;
  for (const seed of order) {
    if (!((left[seed >> 5] >> seed) & 1)) continue;
    const region = regionAround(seed, { yes: left, no }, atoms, budget);
    if (!region || budget.isSpent) return undefined;
    const literals = widened(region.literals, no).toSorted(([a], [b]) => a.cost - b.cost);
    const bits = literals.reduce((set, one) => within(set, ...one), yes);
    regions.push({ formula: allOf(...literals.map((one) => literal(...one))), bits });
    left = within(left, { bits }, -1);
    if (regions.reduce((total, { formula }) => total + formula.cost + 1, 0) > bound) return undefined;
  }
  for (const region of regions.toReversed()) {
    const alone = regions.reduce((set, other) => (other === region ? set : within(set, other, -1)), region.bits);
    if (sizeOf(alone) === 0) regions.splice(regions.indexOf(region), 1);
  }
  return anyOf(...regions.map(({ formula }) => formula));
}

/** `order` lists the examples, largest first: those lie in the regions that go on for ever. */
export function cover(
  task: Task,
  atoms: readonly Atom[],
  order: readonly number[],
  bound: number,
  budget: Budget,
): Expr | undefined {
  const losses = union({ yes: task.no, no: task.yes }, atoms, order, bound, budget);
  const wins = union(task, atoms, order, losses?.cost ?? bound, budget);
  return wins ?? (losses && negation(losses));
}
