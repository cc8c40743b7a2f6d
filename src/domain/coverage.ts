// Whether the inputs that were reached are enough to tell anything.
import { plural } from '../common/text.js';
import type { Args, Domain, Value } from '../rules/types.js';
import { sizeOfArgs } from './enumerate.js';
import { type Scale, valuesIn } from './values.js';

/** Enough inputs in all, and so many that are this long, or have an integer this large. */
const ENOUGH = { inputs: 50, examples: 5, length: 5, magnitude: 10 };
/** Where all inputs up to this size were tried, what is still missing is missing because `valid` refuses it. */
const THOROUGH_SIZE = 25;

export const magnitudeOf = (value: Value): number =>
  typeof value === 'object'
    ? value.reduce<number>((most, item) => Math.max(most, magnitudeOf(item)), 0)
    : typeof value === 'string'
      ? 0
      : Math.abs(Number(value));

export class Coverage {
  private count = 0;
  private large = 0;
  private readonly long: number[];
  private readonly wanted: Scale[];

  constructor(private readonly domain: Domain) {
    this.wanted = valuesIn(domain).map(({ scale }) => ({
      length: Math.min(scale.length, ENOUGH.length),
      magnitude: Math.min(scale.magnitude, ENOUGH.magnitude),
    }));
    this.long = this.wanted.map(() => 0);
  }

  add(args: Args): void {
    this.count++;
    if (this.large < ENOUGH.examples && magnitudeOf(args) >= Math.max(...this.wanted.map(({ magnitude }) => magnitude)))
      this.large++;
    for (const [i, value] of args.entries())
      if (((value as string).length ?? 0) >= this.wanted[i].length) this.long[i]++;
  }

  /** Why the evidence is thin, as a phrase, or null. `lastInOrder` is the largest input with none left out before it. */
  thinness(lastInOrder: Args | undefined): string | null {
    if (lastInOrder && this.count >= ENOUGH.inputs && sizeOfArgs(this.domain, lastInOrder) >= THOROUGH_SIZE)
      return null;
    const short = this.long.findIndex((count) => count < ENOUGH.examples);
    if (this.count < ENOUGH.inputs) return `only ${plural(this.count, 'input')} could be solved`;
    if (short >= 0)
      return `hardly any input could be solved in which ${Object.keys(this.domain.input)[short]} has a length of ${this.wanted[short].length} or more`;
    return this.large < ENOUGH.examples
      ? `hardly any input could be solved with an integer of ${ENOUGH.magnitude} or more`
      : null;
  }
}
