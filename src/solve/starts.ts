// Games whose positions are themselves inputs.
import { asArgs } from '../domain/validate.js';
import { isSymmetric } from '../engine/impartial.js';
import { domainOf, type Game } from '../rules/game.js';
import type { Args, Position } from '../rules/types.js';

/** Whether each position is its own input, and is worth the same to both players. */
export const playsOnInputs = ({ rules }: Game): boolean => !rules.start && isSymmetric(rules);

/** The position as an input, if it is one. */
export function asInput(game: Game, position: Position): Args | undefined {
  const count = Object.keys(game.rules.input).length;
  const values = count === 1 ? [position] : position;
  return Array.isArray(values) && values.length === count ? asArgs(domainOf(game), values) : undefined;
}
