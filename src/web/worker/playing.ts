// Jobs for the Play view. The page sends all of a person's moves each time, so a worker that was stopped loses nothing.
import { plural } from '../../common/text.js';
import { illegalMove } from '../../rules/errors.js';
import type { Outcome, Player, Winner } from '../../rules/types.js';
import { Session } from '../../solve/session.js';
import { type GameRef, readInput, solverFor } from './games.js';
import { type Scene, sceneOf, type TurnText } from './scenes.js';

/** A move as typed, the number of a listed move, or null for the best one. */
export type Action = string | number | null;

export interface Match {
  readonly game: GameRef;
  readonly input: string;
  readonly side: Player;
  readonly actions: readonly Action[];
}

export interface Hint {
  readonly kind: 'win' | 'loss' | 'draw';
  readonly text: string;
}

export interface Table {
  readonly scene: Scene;
  readonly history: readonly TurnText[];
  readonly options: readonly { readonly text: string; readonly hint?: Hint }[];
  /** Whether the options are all the moves. */
  readonly all: boolean;
  readonly best?: string;
  /** How to type a move, in a game where that is possible. */
  readonly typing?: string;
  readonly points?: string;
  readonly end?: { readonly winner: Winner; readonly review: string; readonly blunder: number };
}

let current: { key: string; session: Session; actions: Action[] } | undefined;

async function sessionFor({ game, input, side, actions }: Match): Promise<Session> {
  const solver = await solverFor(game);
  const key = JSON.stringify([game, input, side]);
  if (current?.key !== key)
    current = { key, session: new Session(solver, readInput(solver.game, input).args, side), actions: [] };
  const { session, actions: played } = current;
  while (played.some((action, i) => action !== actions[i])) {
    played.pop();
    session.undo();
  }
  for (const action of actions.slice(played.length)) {
    const move =
      typeof action === 'string'
        ? session.read(action)
        : action === null
          ? session.best()
          : session.moves().moves[action];
    if (!move || session.winner) throw illegalMove('The game is over.');
    session.play(move);
    played.push(action);
  }
  return session;
}

function hintOf({ winner, turns, score }: Outcome, side: Player): Hint {
  if (winner === 'draw') return { kind: 'draw', text: score === undefined ? 'draws' : 'ties' };
  const margin =
    score !== undefined ? ` by ${Math.abs(score)}` : turns === undefined ? '' : ` in ${plural(turns, 'turn')}`;
  return winner === side ? { kind: 'win', text: `wins${margin}` } : { kind: 'loss', text: `loses${margin}` };
}

export async function play(match: Match, withHints: boolean): Promise<Table> {
  const session = await sessionFor(match);
  const solver = await solverFor(match.game);
  const { winner, position, history, side } = session;
  const { moves, all } = session.moves();
  const hints = withHints && !winner ? session.hints() : [];
  return {
    scene: sceneOf(solver, position),
    history: history.map(({ player, text }) => ({ player, text })),
    options: moves.map(({ text }, i) => ({ text, hint: hints[i]?.outcome && hintOf(hints[i].outcome, side) })),
    all,
    best: withHints && !winner ? session.best()?.text : undefined,
    typing: solver.game.play?.typed?.help,
    points: solver.game.rules.points && `Alice ${session.points('alice')}, Bob ${session.points('bob')}`,
    end: winner && { winner, review: session.review(), blunder: session.blunder() },
  };
}

/** Where a typed move would lead. Throws, with the reason, if it is illegal. */
export async function preview(match: Match, typed: string): Promise<Hint> {
  const session = await sessionFor(match);
  return hintOf(session.rate(session.read(typed).to), match.side);
}
