// Inputs beyond the smallest: random ones of growing size, and those at the edges of the declaration.
import { upTo } from '../common/lists.js';
import { pick, type Random } from '../common/random.js';
import type { Args, Domain, Value } from '../rules/types.js';
import { asArgs, meetsCondition } from './validate.js';
import { type Scale, valuesIn } from './values.js';

/** How many draws `valid`, and then a caller's preference, may turn down. */
const TRIES = { valid: 50, preferred: 60, mended: 20 };
const SMALLEST: Scale = { length: 3, magnitude: 4 };
/** Patterns that chance never hits in a long string still come up at this length. */
const SHORT = 12;
/** The magnitudes of a long list in which every value repeats. */
const FEW_VALUES = [2, 2, 3, 3, 4];
/** An input that costs too much undoes the growth of so many others. */
const SETBACK = 10;

/**
 * Ties inputs to each other as chance would not: an integer becomes a place in a list, its length or one of its items,
 * and a sequence a near copy of another.
 */
function related({ input }: Domain, random: Random, args: Args): Args {
  const types = Object.values(input);
  const first = args.findIndex((value) => typeof value === 'object' || typeof value === 'string');
  const model = args[first] as string | readonly Value[] | undefined;
  if (model === undefined) return args;
  const [a, b] = [random(0, model.length - 1), random(0, model.length - 1)];
  const items = [...model];
  const copies = [items, items.toReversed(), items.map((_, k) => items[k === a ? b : k === b ? a : k])];
  return args.map((value, i) => {
    if (i === first || random(0, types[i].type === 'int' ? 1 : 3) > 0) return value;
    const place = (): number => random(0, model.length + 1);
    const tied =
      types[i].type === 'int'
        ? pick(random, [place(), place(), place(), model.length, model.length + 1, items[a]])
        : typeof model === 'string'
          ? pick(random, copies).join('')
          : pick(random, copies);
    return asArgs({ input: { tied: types[i] } }, [tied])?.[0] ?? value;
  });
}

/** A valid input, or undefined when `valid` refuses many in a row. */
export function randomInput(domain: Domain, random: Random, scale: Scale): Args | undefined {
  const length = (): number => random(Math.ceil(scale.length / 2), scale.length);
  for (let tries = 0; tries < TRIES.valid; tries++) {
    // Lists often have to be equally long, so every second try gives them one length.
    const shared = length();
    const drawn = valuesIn(domain).map((values) => values.sample(random, scale, tries % 2 === 0 ? shared : length()));
    const args = drawn.length > 1 ? related(domain, random, drawn) : drawn;
    if (meetsCondition(domain, args)) return args;
  }
  return undefined;
}

export function largestScale(domain: Domain): Scale {
  const scales = valuesIn(domain).map(({ scale }) => scale);
  const most = (key: keyof Scale): number => Math.max(...scales.map((scale) => scale[key]));
  return { magnitude: most('magnitude'), length: most('length') };
}

export function extremeInputs(domain: Domain, random: Random): Args[] {
  const edges = valuesIn(domain).map((values) => values.extremes(random, Infinity));
  const together = upTo(1, Math.max(5, ...edges.map(({ length }) => length - 1))).map((i) =>
    edges.map((values) => values[i % values.length]),
  );
  const lopsided = edges.flatMap((_, odd) =>
    [0, 1].map((side) => edges.map((values, i) => values[i === odd ? side : 1 - side] ?? values[0])),
  );
  // An integer may be bound to a list, as its length or a place in it.
  const mended = (args: Args): Args[] => {
    for (let tries = 0; tries < (args.length > 1 ? TRIES.mended : 1); tries++) {
      const tied = tries === 0 ? args : related(domain, random, args);
      if (meetsCondition(domain, tied)) return [tied];
    }
    return [];
  };
  return [...together, ...lopsided].flatMap(mended);
}

export interface Growth {
  /** The scale at level 1. Level 0 is a few small items, and scales in between grow geometrically. */
  readonly reach: Scale;
  /** How many draws `next` takes from level 0 to level 1, if all are affordable. */
  readonly draws?: number;
  /** Whether long lists of large values are as affordable as any. */
  readonly anyMagnitude?: boolean;
}

/** Draws random inputs at a level from 0 to 1, which follows what the caller can afford. */
export class Sampler {
  private frontier = 0;
  private readonly pace: number;

  constructor(
    private readonly domain: Domain,
    private readonly random: Random,
    private readonly growth: Growth,
  ) {
    this.pace = 1 / (growth.draws ?? Infinity);
  }

  private scaleAt(level: number): Scale {
    const { reach, anyMagnitude } = this.growth;
    const along = (key: keyof Scale, part: number): number =>
      Math.min(reach[key], Math.ceil(SMALLEST[key] ** (1 - part) * reach[key] ** part));
    const [length, magnitude] = [along('length', level), along('magnitude', level)];
    if (!Object.values(this.domain.input).some(({ type }) => type === 'list'))
      return {
        length: anyMagnitude || length <= SHORT || this.random(0, 2) ? length : this.random(SHORT / 2, SHORT),
        magnitude,
      };
    if (anyMagnitude) return { length, magnitude: along('magnitude', pick(this.random, [0, 0.3, level, 1])) };
    // Short lists of large values and long lists of small ones are within reach where long and large is not.
    return pick(this.random, [
      { length, magnitude },
      { length: SMALLEST.length, magnitude: Math.ceil(magnitude ** 1.5) },
      { length: Math.min(reach.length, 2 * length), magnitude: pick(this.random, FEW_VALUES) },
    ]);
  }

  /** An input at this level, and if possible one that the caller prefers. */
  at(level: number, prefers: (args: Args) => boolean = () => true): Args | undefined {
    const scale = this.scaleAt(level);
    for (let tries = 1; ; tries++) {
      const args = randomInput(this.domain, this.random, scale);
      if (!args || tries === TRIES.preferred || prefers(args)) return args;
    }
  }

  /** An input at the highest level so far, or half of the time below it. */
  next(prefers?: (args: Args) => boolean): Args | undefined {
    const args = this.at(this.frontier * Math.min(1, this.random(0, 200) / 100), prefers);
    this.frontier = Math.min(1, this.frontier + this.pace);
    if (!args) this.retreat();
    return args;
  }

  /** Says that the last input cost too much. */
  retreat(): void {
    this.frontier = Math.max(0, this.frontier - SETBACK * this.pace);
  }
}
