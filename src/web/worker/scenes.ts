// Positions as things to draw: the part of a board that fits on a screen, with a move marked or the moves on offer.
import { upTo } from '../../common/lists.js';
import type { Board, Cell, Place, Stretch } from '../../rules/board.js';
import type { Game } from '../../rules/game.js';
import { pointsOf } from '../../rules/referee.js';
import type { Player, Position } from '../../rules/types.js';
import { boardOf, touchesOf } from '../../solve/board.js';
import { showPosition, type Turn } from '../../solve/line.js';
import type { Solver } from '../../solve/solver.js';
import type { Action } from './playing.js';

/** A move that picking a cell offers. */
export interface Offer {
  readonly action: Action;
  readonly text: string;
  readonly points?: number;
  readonly touches: readonly Stretch[];
}

export interface SceneCell extends Partial<Cell> {
  readonly index: number;
  readonly offers?: readonly Offer[];
}

export interface SceneGroup {
  readonly index: number;
  readonly title?: string;
  readonly size: number;
  readonly cells: readonly SceneCell[];
}

export type Scene = Board<SceneGroup> & {
  readonly label: string;
  /** The cells that the marked move touches. */
  readonly touches: readonly Stretch[];
  /** How many groups there are, and whether every cell is shown. */
  readonly count: number;
  readonly isWhole: boolean;
};

/** So many groups, tiles of a row and stones of a heap are shown whole. Otherwise so many around each landmark are. */
const SHOWN = { groups: 50, tiles: 60, stones: 40, around: 5, stonesInAll: 400 };

function visible(size: number, most: number, landmarks: readonly number[]): number[] {
  if (size <= most) return upTo(0, size - 1);
  const near = [SHOWN.around, size - 1 - SHOWN.around, ...landmarks.slice(0, 4)].flatMap((at) =>
    upTo(at - SHOWN.around, at + SHOWN.around),
  );
  return [...new Set(near)].filter((at) => at >= 0 && at < size).sort((a, b) => a - b);
}

interface Marks {
  readonly move?: { readonly to: Position; readonly player: Player };
  offersAt?(place: Place): Offer[];
}

export function sceneOf({ game }: Solver, position: Position, { move, offersAt }: Marks = {}): Scene {
  const board = boardOf(game, position, move?.to);
  const touches = move ? touchesOf(game, position, move.to, move.player) : [];
  const scene = { label: showPosition(game, position), touches, count: 0, isWhole: true };
  if (!('groups' in board)) return { ...scene, ...board };
  const shown = visible(
    board.groups.length,
    SHOWN.groups,
    touches.map(([group]) => group),
  );
  const groups = shown.map((index) => {
    const { title, size, cell } = board.groups[index];
    const ends = touches.flatMap(([group, from, to]) => (group === index ? [from, to] : []));
    const stones = Math.min(size, SHOWN.stones, Math.ceil(SHOWN.stonesInAll / shown.length));
    const places = board.kind === 'heaps' ? upTo(0, stones - 1) : visible(size, SHOWN.tiles, ends);
    return {
      index,
      title,
      size,
      cells: places.map((at) => ({ ...cell?.(at), index: at, offers: offersAt?.([index, at]) })),
    };
  });
  const isWhole = shown.length === board.groups.length && groups.every(({ size, cells }) => size === cells.length);
  return { ...scene, ...board, groups, count: board.groups.length, isWhole };
}

export interface TurnText {
  readonly player: Player;
  readonly text: string;
  /** In a game with points: this move's, and both totals after it. */
  readonly points?: number;
  readonly totals?: Readonly<Record<Player, number>>;
}

export function turnTexts({ rules }: Game, start: Position, turns: readonly Turn[]): TurnText[] {
  let totals = { alice: 0, bob: 0 };
  return turns.map(({ player, text, to }, i) => {
    if (!rules.points) return { player, text };
    const points = pointsOf(rules, i === 0 ? start : turns[i - 1].to, to, player);
    totals = { ...totals, [player]: totals[player] + points };
    return { player, text, points, totals };
  });
}
