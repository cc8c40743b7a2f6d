// What the games with points share.
import { grouped } from '../../common/text.js';
import type { Resources, Solution } from '../../rules/game.js';
import { leader, nameOf, type Outcome, type Player } from '../../rules/types.js';
import { checkSize } from './outcomes.js';

/** By how much the player to move outscores the other from here on, and a move that does it. */
export type Best<P> = readonly [lead: number, to?: P];

/** Below this size, every sum and difference of totals is an exact number. */
export const checkTotal = (values: readonly number[]): void =>
  checkSize(
    'the sum of the absolute values',
    values.reduce((total, value) => total + Math.abs(value), 0),
    2 ** 51,
  );

function reason({ score = 0 }: Outcome): string {
  return score === 0
    ? 'neither player can get ahead'
    : `${nameOf(score > 0 ? 'alice' : 'bob')} stays ${grouped(Math.abs(score))} ahead`;
}

/** A solution from a method that finds the lead and the move together. `method` is a phrase that names it. */
export function scoring<P>(
  method: string,
  best: (position: P, resources: Resources, player: Player) => Best<P>,
): Solution<P> {
  // The solver asks about one position several times in a row.
  const find = (position: P, player: Player, resources: Resources): Best<P> =>
    resources.table([position, player], () => best(position, resources, player));
  return {
    evaluate(position, player, resources) {
      const [lead] = find(position, player, resources);
      const score = player === 'alice' ? lead + 0 : 0 - lead;
      return { winner: leader(score), score };
    },
    candidates(position, player, resources) {
      const [, to] = find(position, player, resources);
      return to === undefined ? [] : [to];
    },
    reason: (outcome) => `${method} shows that ${reason(outcome)}.`,
  };
}

/** Each move copies the row, so the longer the row, the fewer are listed. */
export function shortList<P>(moves: Iterable<P>, length: number): { moves: P[]; all: boolean } {
  const most = Math.min(200, Math.ceil(200_000 / length));
  const first: P[] = [];
  for (const to of moves) {
    if (first.length === most) return { moves: first, all: false };
    first.push(to);
  }
  return { moves: first, all: true };
}
