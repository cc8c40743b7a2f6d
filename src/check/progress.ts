// A move that keeps the win may still get nowhere. This looks for a way for Bob to lead a strategy round in a circle.
import type { Budget } from '../engine/budget.js';
import { Prices } from '../engine/prices.js';
import type { Game } from '../rules/game.js';
import { keyOf } from '../rules/position.js';
import { movesOf } from '../rules/referee.js';
import type { Position } from '../rules/types.js';

const STEPS_PER_MOVE = 150;

export class Circles {
  /** Positions from which following the strategy is known to end. */
  private readonly ending = new Set<string>();
  private readonly prices: Prices;

  constructor(
    private readonly game: Game,
    /** The strategy's legal move. Undefined where it has none, or where the position is not an input. */
    private readonly follow: (position: Position) => Position | undefined,
  ) {
    this.prices = new Prices(game.rules);
  }

  /** By depth-first search: the positions of a line that ends by repeating one, or that there is none, or neither. */
  from(start: Position, budget: Budget): Position[] | 'none' | 'unknown' {
    const path: { key: string; positions: Position[]; replies: Iterator<Position> }[] = [];
    const open = new Set<string>();
    for (let at: Position | undefined = start; !budget.isSpent; ) {
      const key = at === undefined ? '' : keyOf(at);
      budget.spend(STEPS_PER_MOVE + key.length);
      if (at !== undefined && open.has(key)) return [...path.flatMap(({ positions }) => positions), at];
      const to: Position | undefined = at === undefined || this.ending.has(key) ? undefined : this.follow(at);
      if (at !== undefined && to !== undefined) {
        budget.spend(2 * this.prices.ofPosition(to, 'bob'));
        path.push({ key, positions: [at, to], replies: movesOf(this.game.rules, to, 'bob') });
        open.add(key);
      }
      const top = path.at(-1);
      if (!top) return 'none';
      at = top.replies.next().value;
      if (at !== undefined) continue;
      path.pop();
      open.delete(top.key);
      this.ending.add(top.key);
    }
    return 'unknown';
  }
}
