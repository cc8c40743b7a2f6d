// A position's board and the moves on it: by the game's own layout, or else by the shape of the position.

import { firstDifference, upTo } from '../common/lists.js';
import { show } from '../common/text.js';
import { heapsLayout, rowOf } from '../games/shared/layouts.js';
import type { Board, BoardMove, Layout, Place, Stretch } from '../rules/board.js';
import type { Game } from '../rules/game.js';
import { isScoring } from '../rules/game.js';
import { describeMove } from '../rules/referee.js';
import type { Player, Position } from '../rules/types.js';
import { listMoves } from './moves.js';
import type { Solver } from './solver.js';

const isCount = (item: unknown): item is number => Number.isInteger(item) && Number(item) >= 0;
const isHeaps = (position: Position): boolean =>
  [position].flat().every(isCount) && !(Array.isArray(position) && position.some(Array.isArray));
const isRow = (position: Position): position is string | number[] =>
  typeof position === 'string' || (Array.isArray(position) && position.every((item) => typeof item === 'number'));

/** In a game with points, numbers are values and not heaps. */
function byShape({ rules }: Game): Layout<Position> {
  const heaps = heapsLayout<Position>(
    (position) => [position].flat() as number[],
    () => [],
  );
  const areHeaps = (position: Position): boolean => isHeaps(position) && !(isScoring(rules) && Array.isArray(position));
  return {
    board: (position) =>
      areHeaps(position)
        ? heaps.board(position)
        : isRow(position)
          ? { kind: 'rows', groups: [rowOf(position)] }
          : { kind: 'text', text: show(position, 120) },
    touches(from, to, player) {
      if (!isRow(from) || !isRow(to))
        return areHeaps(from) && areHeaps(to) ? (heaps.touches?.(from, to, player) ?? []) : [];
      if (areHeaps(from) && from.length === to.length) return heaps.touches?.(from, to, player) ?? [];
      // What lies between the common start and the common end.
      const start = firstDifference<unknown>(from, to);
      let end = from.length;
      while (
        end > start &&
        to.length - from.length + end > start &&
        from[end - 1] === to[to.length - from.length + end - 1]
      )
        end--;
      return areHeaps(from) ? upTo(start, end - 1).map((i): Stretch => [i, 0, Number(from[i])]) : [[0, start, end]];
    },
  };
}

/** A larger tree is shown as text. */
const MOST_NODES = 24;

const isEdges = (value: Position): value is number[][] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((edge) => Array.isArray(edge) && edge.length === 2 && edge.every(isCount));

/** For a game on a tree: a position that is a list of edges, or has one, is drawn. */
function byEdges(otherwise: Layout<Position>): Layout<Position> {
  const partsOf = (position: Position): Position[] =>
    typeof position === 'object' && position ? Object.values(position) : [];
  const edgesIn = (position: Position): number[][] => [position, ...partsOf(position)].find(isEdges) ?? [];
  const nodesIn = (position: Position): number[] => [...new Set(edgesIn(position).flat())].sort((a, b) => a - b);
  const isDrawn = (position: Position): boolean =>
    nodesIn(position).length > 0 && nodesIn(position).length <= MOST_NODES;
  return {
    board(position) {
      if (!isDrawn(position)) return otherwise.board(position);
      const nodes = nodesIn(position);
      const around = (node: number): number[] =>
        edgesIn(position).flatMap(([u, v]) => (u === node ? nodes.indexOf(v) : v === node ? nodes.indexOf(u) : []));
      const groups = [{ size: nodes.length, cell: (i: number) => ({ label: String(nodes[i]) }) }];
      return {
        kind: 'graph',
        groups,
        edges: nodes.map(around),
        caption: isEdges(position) ? undefined : show(position, 120),
      };
    },
    touches(from, to, player) {
      if (!isDrawn(from)) return otherwise.touches?.(from, to, player) ?? [];
      const left = nodesIn(to);
      return nodesIn(from).flatMap((node, i): Stretch[] => (left.includes(node) ? [] : [[0, i, i + 1]]));
    },
  };
}

const hasTree = ({ rules }: Game): boolean => Object.values(rules.input).some(({ type }) => type === 'tree');

const layoutOf = (game: Game): Partial<Layout<Position>> & Pick<Layout<Position>, 'board'> =>
  game.play?.board ? { ...game.play, board: game.play.board } : hasTree(game) ? byEdges(byShape(game)) : byShape(game);

export const boardOf = (game: Game, position: Position, next?: Position): Board => layoutOf(game).board(position, next);

export const touchesOf = (game: Game, from: Position, to: Position, player: Player): Stretch[] =>
  layoutOf(game).touches?.(from, to, player) ?? [];

/** Gives the legal moves at each cell of a position in which the game goes on. */
export function movesOnBoard(
  solver: Solver,
  from: Position,
  player: Player,
): (place: Place) => Required<BoardMove<Position>>[] {
  const { game } = solver;
  const { movesAt } = layoutOf(game);
  const whole = ({ to, text, touches }: BoardMove<Position>): Required<BoardMove<Position>> => ({
    to,
    text: text ?? describeMove(game.rules, from, to, player),
    touches: touches ?? touchesOf(game, from, to, player),
  });
  if (movesAt) return (place) => movesAt(from, place, player).map(whole);
  const listed = listMoves(solver, from, player).moves.map(whole);
  // A stone stands for those above it too, so it picks the moves that end at it.
  const isHeap = boardOf(game, from).kind === 'heaps';
  return ([group, index]) =>
    listed.filter(({ touches }) =>
      touches.some(([at, start, end]) => at === group && index < end && index >= (isHeap ? end - 1 : start)),
    );
}
