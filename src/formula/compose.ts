// Looks for the cheapest combination of atoms that fits the examples.
import type { Atom, Bits } from './atoms.js';
import { ALWAYS, allOf, anyOf, choice, type Formula, NEVER, negation } from './formula.js';

export function bitCount(word: number): number {
  let bits = word - ((word >>> 1) & 0x55555555);
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The examples still to be explained, by their label. */
export interface Task {
  readonly yes: Bits;
  readonly no: Bits;
}

/** The members of `set` that meet the atom, or with `flip` = -1 those that do not. */
export const within = (set: Bits, { bits }: Pick<Atom, 'bits'>, flip: number): Bits =>
  set.map((word, i) => word & (bits[i] ^ flip));

export function sizeWithin(set: Bits, bits: Bits, flip: number): number {
  let size = 0;
  for (let i = 0; i < set.length; i++) if (set[i]) size += bitCount(set[i] & (bits[i] ^ flip));
  return size;
}

export const sizeOf = (set: Bits): number => sizeWithin(set, set, 0);

export const literal = (atom: Atom, flip: number): Formula => (flip ? negation(atom.formula()) : atom.formula());

const narrowed = ({ yes, no }: Task, atom: Atom, flip: number): Task => ({
  yes: within(yes, atom, flip),
  no: within(no, atom, flip),
});

/** An atom, or its negation, that holds only for examples of one label. */
interface Rule {
  readonly atom: Atom;
  readonly flip: number;
  readonly label: boolean;
  readonly merit: number;
}

/** How many rules are followed up at each depth. */
const BEAM = [6, 4, 3, 2, 1, 1, 1];
const CHEAPEST_ATOM = 2;

export class Composition {
  constructor(
    private readonly atoms: readonly Atom[],
    private readonly deadline: number,
  ) {}

  /** One atom that settles the task, or else the best rules that settle part of it. */
  private scan({ yes, no }: Task, bound: number, keep: number): Formula | Rule[] {
    const used = [...yes.keys()].filter((i) => yes[i] | no[i]);
    const sizes = [sizeOf(no), sizeOf(yes)];
    if (sizes.includes(0)) return sizes[0] === 0 ? ALWAYS : NEVER;
    const rules: Rule[] = [];
    for (const atom of this.atoms) {
      if (atom.cost >= bound) break;
      const { bits } = atom;
      let yesIn = 0;
      let noIn = 0;
      let yesOut = 0;
      let noOut = 0;
      for (let j = 0; j < used.length && !(yesIn && noIn && yesOut && noOut); j++) {
        const i = used[j];
        yesIn |= yes[i] & bits[i];
        noIn |= no[i] & bits[i];
        yesOut |= yes[i] & ~bits[i];
        noOut |= no[i] & ~bits[i];
      }
      if (!noIn && !yesOut) return atom.formula();
      if (!yesIn && !noOut) return negation(atom.formula());
      if (keep === 0 || atom.cost + 1 + CHEAPEST_ATOM >= bound) continue;
      const flip = !yesIn !== !noIn ? 0 : !yesOut !== !noOut ? -1 : undefined;
      if (flip === undefined) continue;
      const label = Boolean(flip ? yesOut : yesIn);
      const share = sizeWithin(label ? yes : no, bits, flip) / sizes[Number(label)];
      // A little credit for any rule at all lets a lone exception, such as n === 1, be set aside first.
      const merit = (share + 0.02) / atom.cost ** 2;
      if (rules.length < keep || merit > rules[rules.length - 1].merit) {
        rules.push({ atom, flip, label, merit });
        rules.sort((a, b) => b.merit - a.merit).length = Math.min(rules.length, keep);
      }
    }
    return rules;
  }

  /** A chain such as `a || (b && c)`, of at most `length` atoms and cheaper than `bound`. */
  chain(task: Task, bound: number, length: number, depth = 0): Formula | undefined {
    if (performance.now() > this.deadline) return undefined;
    const found = this.scan(task, bound, length > 1 ? BEAM[depth] : 0);
    if (!Array.isArray(found)) return found;
    let best: Formula | undefined;
    for (const { atom, flip, label } of found) {
      const rest = this.chain(
        narrowed(task, atom, ~flip),
        (best?.cost ?? bound) - atom.cost - 1,
        length - 1,
        depth + 1,
      );
      if (rest) best = label ? anyOf(literal(atom, flip), rest) : allOf(literal(atom, ~flip), rest);
    }
    return best;
  }

  /** `test ? a : b`, where the test is simple and one side is a single atom. */
  branch(task: Task, bound: number): Formula | undefined {
    let best: Formula | undefined;
    const total = sizeOf(task.yes) + sizeOf(task.no);
    const isBalanced = ({ bits }: Atom): boolean =>
      Math.abs((sizeWithin(task.yes, bits, 0) + sizeWithin(task.no, bits, 0)) / total - 0.5) < 0.49;
    for (const atom of this.atoms.slice(0, 2000).filter(isBalanced).slice(0, 400)) {
      for (const flip of [0, -1]) {
        const room = (best?.cost ?? bound) - atom.cost - 1;
        const plain = this.chain(narrowed(task, atom, flip), Math.min(room - CHEAPEST_ATOM, 7), 1);
        const other = plain?.cost ? this.chain(narrowed(task, atom, ~flip), room - plain.cost, 3, 2) : undefined;
        if (plain && other) best = choice(literal(atom, flip), plain, other);
      }
    }
    return best;
  }

  /** The cheapest formula of either form. */
  best(task: Task, bound: number): Formula | undefined {
    let best: Formula | undefined;
    for (const length of [2, 3]) best = this.chain(task, best?.cost ?? bound, length) ?? best;
    best = this.branch(task, best?.cost ?? bound) ?? best;
    return this.chain(task, best?.cost ?? bound, BEAM.length) ?? best;
  }
}
