// Tries a claim on inputs far too large to solve. A true claim agrees with itself: a position is a win exactly when
// some move leads to a loss. Following its own winning moves finds the losses, which random inputs would miss.
import { pick, seeded } from '../common/random.js';
import { weightOf } from '../domain/enumerate.js';
import { type Growth, Sampler } from '../domain/sample.js';
import type { Budget } from '../engine/budget.js';
import { Prices } from '../engine/prices.js';
import { domainOf, type Game } from '../rules/game.js';
import { movesOf, startOf } from '../rules/referee.js';
import type { Args } from '../rules/types.js';
import { asInput, playsOnInputs } from '../solve/starts.js';
import { STEPS_PER_DRAW } from './trials.js';

const GROWTH: Growth = { reach: { magnitude: 1e9, length: 24 }, draws: 150 };
const TURNS = 4;
const MOST_MOVES = 30_000;
/** The price of checking a move and of each of its items, and the most for one turn before inputs stop growing. */
const STEPS = { move: 100, item: 15, turn: 1_500_000 };

/** An input where the claim contradicts itself, with the input after the move that shows it, if there is one. */
export function contradiction(game: Game, wins: (args: Args) => boolean, budget: Budget): Args[] | undefined {
  const { rules } = game;
  const random = seeded(3227);
  const sampler = new Sampler(domainOf(game), random, GROWTH);
  const prices = new Prices(rules);
  while (playsOnInputs(game) && !budget.isSpent) {
    let args = sampler.next();
    budget.spend(STEPS_PER_DRAW);
    for (let turn = 0; args && turn < TURNS; turn++) {
      const from = startOf(rules, args);
      const moves: (Args | undefined)[] = [];
      const looking = prices.ofPosition(from, 'alice');
      for (const to of movesOf(rules, from, 'alice')) if (moves.push(asInput(game, to)) > MOST_MOVES) break;
      const inputs = moves.filter((to) => to !== undefined);
      const losses = inputs.filter((to) => !wins(to));
      const allSeen = inputs.length === moves.length && moves.length <= MOST_MOVES;
      const shouldWin = moves.length === 0 ? Boolean(rules.misere) : losses.length > 0;
      if (wins(args) !== shouldWin && (allSeen || shouldWin)) return [args, ...losses.slice(0, 1)];
      const steps: number = looking + (moves.length + 1) * (STEPS.move + STEPS.item * weightOf(args));
      budget.spend(steps);
      if (steps > STEPS.turn) sampler.retreat();
      args = inputs.length > 0 && steps <= STEPS.turn ? pick(random, losses.length > 0 ? losses : inputs) : undefined;
    }
  }
  return undefined;
}
