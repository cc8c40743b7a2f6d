// Cases at a game's declared limits, which search cannot answer.
import { filled } from '../common/lists.js';
import type { Random } from '../common/random.js';
import { extremeInputs, largestScale, Sampler } from '../domain/sample.js';
import type { Args, Domain, InputType } from '../rules/types.js';

/** So many random inputs are drawn at each level. */
const DRAWS = [
  [0.2, 60],
  [0.35, 40],
  [0.5, 16],
  [0.65, 8],
  [0.8, 4],
  [1, 4],
];

export const hasLimits = (type: InputType): boolean =>
  type.type === 'int'
    ? type.max !== undefined
    : type.maxLength !== undefined || (type.type === 'list' && hasLimits(type.of));

export function largeInputs(domain: Domain, random: Random): Args[] {
  const sampler = new Sampler(domain, random, { reach: largestScale(domain), anyMagnitude: true });
  const drawn = DRAWS.flatMap(([level, count]) => filled(count, () => sampler.at(level)));
  return [...drawn.filter((args) => args !== undefined), ...extremeInputs(domain, random)];
}
