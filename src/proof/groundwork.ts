// The part of a proof that does not depend on a formula: where play can go, and that it ends.
import type { Game } from '../games/game.js';
import { guessInvariants, keepInvariants, nextOf, someMove, withBounds } from './invariant.js';
import { toJavaScript } from './javascript.js';
import { boundsOf, type Translator, type Turn } from './model.js';
import { decreases, guessRanks } from './ranking.js';
import type { Sample } from './sample.js';
import type { Prover } from './solver.js';
import { Gap, meet, show } from './steps.js';
import { and, not, substitute, type Term, TRUE, variable } from './terms.js';

export interface Arena {
  /** The variables of a position, with the bounds that play keeps. */
  readonly position: readonly Term[];
  /** Holds wherever play can go. */
  readonly reachable: Term;
  readonly turns: readonly Turn[];
}

/** Gives the argument in words. */
async function proveEnding(prover: Prover, { position, reachable, turns }: Arena, sample: Sample): Promise<string> {
  const next = nextOf(position);
  const edges = [...sample.edges];
  for (let round = 0; round < 6; round++) {
    const ranks = guessRanks(position, edges);
    if (!ranks) break;
    const lowered = ranks.map(({ term }) => toJavaScript(term)).join(', or else keeps that and lowers ');
    const statement =
      ranks.length > 0
        ? `Play ends: every move lowers ${lowered}, which cannot fall for ever.`
        : 'Play ends: there are no moves.';
    const counterexample = [reachable, someMove(turns, next), not(decreases(ranks, position, next))];
    const reply = await prover.ask({ counterexample }, [...position, ...next], statement, 4);
    if (reply.is === 'unsat') return statement;
    if (reply.is !== 'sat') break;
    edges.push([reply.model.slice(0, position.length), reply.model.slice(position.length)]);
  }
  throw new Gap('no argument was found that play always ends');
}

export async function layGroundwork(
  game: Game,
  translator: Translator,
  sample: Sample,
  prover: Prover,
): Promise<{ arena: Arena; steps: string[] }> {
  const free = sample.shape.names.map((name) => variable(name));
  const turnsAt = (position: Term[]): Turn[] => {
    const interpreter = translator.interpreter();
    return sample.players.map((player) => translator.turn(player, position, interpreter));
  };
  const reader = translator.interpreter();
  const opening = translator.opening(reader);
  const valid = game.rules.start ? TRUE : substitute(opening.valid, opening.inputs, free);
  const guesses = guessInvariants(free, sample.points.flat(), valid.op === 'and' ? valid.args : [valid]);
  const invariants = await keepInvariants(prover, guesses, free, opening, turnsAt(free));
  if (!invariants) throw new Gap('Z3 could not settle which positions play can reach');
  const { bounded: position, others } = withBounds(free, invariants);
  const next = nextOf(position);
  const holdsAt = (terms: readonly Term[]): Term => substitute(and(boundsOf(position), ...others), position, terms);
  const reachable = holdsAt(position);
  const turns = turnsAt(position);
  const words = toJavaScript(reachable);
  await meet(prover, reader.machine.requirements, TRUE);
  await meet(prover, turns[0].requirements, reachable);
  await show(prover, `Play starts where ${words}.`, [opening.valid, not(holdsAt(opening.start))]);
  await show(prover, `No move leaves ${words}.`, [reachable, someMove(turns, next), not(holdsAt(next))]);
  const arena = { position, reachable, turns };
  const bounds = reachable === TRUE ? [] : [`Play starts, and stays, where ${words}.`];
  return { arena, steps: [...bounds, await proveEnding(prover, arena, sample)] };
}
