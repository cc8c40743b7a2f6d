// Small positions that play reaches. The prover guesses from them, and Z3 checks each guess.
import { firstInputs } from '../../domain/enumerate.js';
import { STEPS_PER_SECOND } from '../../engine/budget.js';
import { Prices } from '../../engine/prices.js';
import type { Point } from '../../expr/javascript.js';
import { Unsupported } from '../../expr/terms.js';
import { domainOf, type Game } from '../../rules/game.js';
import { movesOf, startOf } from '../../rules/referee.js';
import { opponent, type Player } from '../../rules/types.js';
import { namesInRules, Shape } from './translator.js';

export interface Sample {
  readonly shape: Shape;
  /** The players whose turns differ: only Alice where the rules cannot tell them apart. */
  readonly players: readonly Player[];
  /** The positions at which each of `players` is to move. */
  readonly points: readonly Point[][];
  /** Some of the moves, as pairs of positions. */
  readonly edges: readonly (readonly [Point, Point])[];
}

const MOST_POINTS = 2500;
const MOST_MOVES = 150_000;
const MOST_STEPS = 0.3 * STEPS_PER_SECOND;
/** The first moves are all kept, and then one in so many. */
const KEPT = { first: 5000, oneIn: 29 };

export function shapeOf(game: Game): Shape {
  const [args] = firstInputs(domainOf(game), 1);
  if (!args) throw new Unsupported('a valid() that refuses all small inputs');
  const { rules } = game;
  const inputs = Object.keys(rules.input);
  const start = startOf(rules, args);
  const shape = new Shape(start, rules.start ? [namesInRules(game), inputs] : [inputs]);
  shape.toPoint(start);
  return shape;
}

export function sampleOf(game: Game, shape: Shape, symmetric: boolean): Sample {
  const players: Player[] = symmetric ? ['alice'] : ['alice', 'bob'];
  const points = players.map((): Point[] => []);
  const edges: [Point, Point][] = [];
  const seen = new Set<string>();
  const queue: [Point, Player][] = [];
  const reach = (point: Point, mover: Player): void => {
    const player = symmetric ? 'alice' : mover;
    if (seen.has(player + point)) return;
    seen.add(player + point);
    points[players.indexOf(player)].push(point);
    queue.push([point, player]);
  };
  const prices = new Prices(game.rules);
  let [moves, steps] = [0, 0];
  const isEnough = (): boolean => seen.size > MOST_POINTS || moves > MOST_MOVES || steps > MOST_STEPS;
  for (const args of firstInputs(domainOf(game), MOST_POINTS)) {
    if (isEnough()) break;
    reach(shape.toPoint(startOf(game.rules, args)), 'alice');
    for (let next = queue.shift(); next && !isEnough(); next = queue.shift()) {
      const [point, player] = next;
      steps += prices.ofPosition(shape.toPosition(point), player);
      for (const position of movesOf(game.rules, shape.toPosition(point), player)) {
        const to = shape.toPoint(position);
        if (++moves < KEPT.first || moves % KEPT.oneIn === 0) edges.push([point, to]);
        if (moves > 2 * MOST_MOVES) break;
        reach(to, opponent(player));
      }
    }
  }
  return { shape, players, points, edges };
}
