// Tries a claim on inputs far too large to solve. A true claim agrees with itself: a position is a win exactly when
// some move leads to a loss. Following its own winning moves finds the losses, which random inputs would miss.

import { pick, seeded } from '../common/random.js';
import { randomInput } from '../domain/sample.js';
import { checkArgs } from '../domain/validate.js';
import { isSymmetric } from '../engine/impartial.js';
import { hasCode } from '../rules/errors.js';
import { domainOf, type Game } from '../rules/game.js';
import { movesOf, startOf } from '../rules/referee.js';
import type { Args, Position } from '../rules/types.js';

/** Whether each position is its own input, and is worth the same to both players. */
export const playsOnInputs = ({ rules }: Game): boolean => !rules.start && isSymmetric(rules);

/** The position as an input, if it is one. */
export function asInput(game: Game, position: Position): Args | undefined {
  const count = Object.keys(game.rules.input).length;
  const values = count === 1 ? [position] : position;
  try {
    return Array.isArray(values) && values.length === count ? checkArgs(domainOf(game), values) : undefined;
  } catch (error) {
    if (hasCode(error, 'BAD_INPUT')) return undefined;
    throw error;
  }
}

const MOST_MOVES = 30_000;

/** Inputs where the claim contradicts itself, each with the input after the move that shows it, if there is one. */
export function* contradictions(game: Game, wins: (args: Args) => boolean, seconds: number): Generator<Args[]> {
  if (!playsOnInputs(game)) return;
  const random = seeded(3227);
  const stop = performance.now() + seconds * 1000;
  let top = 45;
  for (
    let level = 4;
    performance.now() < stop;
    level = level >= top ? random(Math.floor(top / 2), top) : level + 0.34
  ) {
    let args = randomInput(domainOf(game), random, {
      magnitude: Math.min(1e9, Math.ceil(1.6 ** level)),
      length: Math.ceil(Math.min(level, 24)),
    });
    for (let turn = 0; args && turn < 4; turn++) {
      const began = performance.now();
      const moves: (Args | undefined)[] = [];
      for (const to of movesOf(game.rules, startOf(game.rules, args), 'alice'))
        if (moves.push(asInput(game, to)) > MOST_MOVES) break;
      const inputs = moves.filter((to) => to !== undefined);
      const losses = inputs.filter((to) => !wins(to));
      const allSeen = inputs.length === moves.length && moves.length <= MOST_MOVES;
      const shouldWin = moves.length === 0 ? Boolean(game.rules.misere) : losses.length > 0;
      if (wins(args) !== shouldWin && (allSeen || shouldWin)) yield [args, ...losses.slice(0, 1)];
      if (performance.now() - began > 15) {
        top = Math.max(4, Math.min(top, Math.floor(level)) - 1);
        break;
      }
      args = inputs.length > 0 ? pick(random, losses.length > 0 ? losses : inputs) : undefined;
    }
  }
}
