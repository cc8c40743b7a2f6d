// The proof by induction that a formula names the winner of every position that play can reach.
import { ignoresPlayer } from '../engine/impartial.js';
import type { Game } from '../games/game.js';
import { listed, nameOf } from '../rules/text.js';
import { guessInvariants, keepInvariants, nextOf, someMove, withBounds } from './invariant.js';
import { type Point, toJavaScript } from './javascript.js';
import type { Requirement } from './machine.js';
import { boundsOf, crossCheck, Translator, type Turn, translate } from './model.js';
import { decreases, guessRanks } from './ranking.js';
import { type Sample, sampleOf, shapeOf } from './sample.js';
import type { Prover, Reply } from './solver.js';
import {
  and,
  call,
  type Definition,
  eq,
  iff,
  not,
  or,
  sub,
  substitute,
  type Term,
  TRUE,
  Unsupported,
  variable,
} from './terms.js';
import { isOneOf, truthOf } from './values.js';
import { proveSomeMove, type Witness } from './witness.js';

/** A step of the proof that Z3 did not confirm. */
export class Gap extends Error {
  constructor(
    message: string,
    /** Where Z3 says that the step fails, if it is one that a true formula would pass: at a position or at an input. */
    readonly at?: { readonly position?: Point; readonly input?: Point },
  ) {
    super(message);
  }
}

function demand(reply: Reply, step: string, place?: 'position' | 'input'): void {
  if (reply.is === 'sat')
    throw new Gap(`Z3 found a case against the step "${step}"`, place && { [place]: reply.model });
  if (reply.is !== 'unsat') throw new Gap(`Z3 could not settle the step "${step}" in time`);
}

/** The parts of a game that can be read without Z3. Throws Unsupported. */
export function readGame(game: Game): { translator: Translator; sample: Sample } {
  const { rules } = game;
  const [name, other] = Object.entries(rules.input).find(([, { type }]) => type !== 'int') ?? [];
  if (other) throw new Unsupported(`the ${other.type} input "${name}"`);
  if (rules.points) throw new Unsupported('points');
  const shape = shapeOf(game);
  const translator = new Translator(game, shape);
  const position = shape.names.map((part) => variable(part));
  const symmetric = !rules.result && ignoresPlayer(rules);
  const turns = (symmetric ? (['alice'] as const) : (['alice', 'bob'] as const)).map((player) =>
    translator.turn(player, position),
  );
  translator.opening(translator.interpreter());
  const sample = sampleOf(game, shape, symmetric);
  for (const [i, turn] of turns.entries()) {
    crossCheck(
      game,
      shape,
      turn,
      position,
      sample.points[i].filter((_, j) => j < 150 || j % 50 === 0),
    );
  }
  return { translator, sample };
}

export class Induction {
  /** The variables of a position, with the bounds that play keeps. */
  position: Term[] = [];
  private reachable = TRUE;
  private turns: Turn[] = [];
  private wins: Definition[] = [];
  private groundwork = 0;
  private readonly opening: string[] = [];
  private steps: string[] = [];

  constructor(
    private readonly game: Game,
    private readonly translator: Translator,
    readonly sample: Sample,
    readonly prover: Prover,
  ) {}

  /** The proof so far, in words. */
  get argument(): string[] {
    return [...this.opening, ...this.steps];
  }

  private async show(
    statement: string,
    counterexample: Term[],
    shown: readonly Term[],
    place?: 'position' | 'input',
  ): Promise<void> {
    demand(await this.prover.ask({ counterexample }, shown, statement), statement, place);
  }

  private async meet(requirements: readonly Requirement[], given: Term): Promise<void> {
    for (const construct of new Set(requirements.map((requirement) => requirement.construct))) {
      const all = and(...requirements.filter((one) => one.construct === construct).map(({ holds }) => holds));
      const reply = await this.prover.ask(
        { counterexample: [given, not(all)] },
        [],
        `The code never meets ${construct}.`,
        3,
      );
      if (reply.is !== 'unsat') throw new Unsupported(construct);
    }
  }

  /** Proves what does not depend on a formula: where play can go, and that it ends. */
  async layGroundwork(): Promise<void> {
    const { translator, sample, prover } = this;
    const free = sample.shape.names.map((name) => variable(name));
    const turnsAt = (position: Term[]): Turn[] => {
      const interpreter = translator.interpreter();
      return sample.players.map((player) => translator.turn(player, position, interpreter));
    };
    const reader = translator.interpreter();
    const opening = translator.opening(reader);
    const valid = this.game.rules.start ? TRUE : substitute(opening.valid, opening.inputs, free);
    const guesses = guessInvariants(free, sample.points.flat(), valid.op === 'and' ? valid.args : [valid]);
    const invariants = await keepInvariants(prover, guesses, free, opening, turnsAt(free));
    if (!invariants) throw new Gap('Z3 could not settle which positions play can reach');
    const { bounded: position, others } = withBounds(free, invariants);
    const next = nextOf(position);
    const holdsAt = (terms: readonly Term[]): Term => substitute(and(boundsOf(position), ...others), position, terms);
    const reachable = holdsAt(position);
    const turns = turnsAt(position);
    Object.assign(this, { position, reachable, turns });
    const words = toJavaScript(reachable);
    await this.meet(reader.machine.requirements, TRUE);
    await this.meet(turns[0].requirements, reachable);
    await this.show(`Play starts where ${words}.`, [opening.valid, not(holdsAt(opening.start))], []);
    await this.show(`No move leaves ${words}.`, [reachable, someMove(turns, next), not(holdsAt(next))], []);
    if (reachable !== TRUE) this.opening.push(`Play starts, and stays, where ${words}.`);
    await this.proveEnding(next);
    this.groundwork = prover.obligations.length;
  }

  private async proveEnding(next: readonly Term[]): Promise<void> {
    const { position, reachable, turns } = this;
    const edges = [...this.sample.edges];
    for (let round = 0; round < 6; round++) {
      const ranks = guessRanks(position, edges);
      if (!ranks) break;
      const lowered = ranks.map(({ term }) => toJavaScript(term)).join(', or else keeps that and lowers ');
      const statement =
        ranks.length > 0
          ? `Play ends: every move lowers ${lowered}, which cannot fall for ever.`
          : 'Play ends: there are no moves.';
      const counterexample = [reachable, someMove(turns, next), not(decreases(ranks, position, next))];
      const reply = await this.prover.ask({ counterexample }, [...position, ...next], statement, 4);
      if (reply.is === 'unsat') {
        this.opening.push(statement);
        return;
      }
      if (reply.is !== 'sat') break;
      edges.push([reply.model.slice(0, position.length), reply.model.slice(position.length)]);
    }
    throw new Gap('no argument was found that play always ends');
  }

  private inWords(witnesses: readonly Witness[]): string {
    const { position } = this;
    const texts = witnesses.map(({ to }) => {
      const taken = sub(position[0], to[0]);
      if (to.length === 1 && (taken.op === 'rem' || (taken.op === 'int' && taken.value > 0)))
        return `subtract ${toJavaScript(taken)}`;
      const parts = to.map((part) => toJavaScript(part)).join(', ');
      return `move to ${to.length > 1 ? `[${parts}]` : parts}`;
    });
    const distinct = [...new Set(texts)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    if (distinct.length < 2) return distinct.map((text) => `: ${text}`).join('');
    if (distinct.length > 8) return ` (one of ${distinct.length} formulas, which the SMT-LIB file lists)`;
    const verb = /^(?:subtract|move to) /.exec(distinct[0])?.[0] ?? '';
    const shared = distinct.every((text) => text.startsWith(verb));
    return `. One of these always does it: ${
      shared
        ? verb +
          listed(
            distinct.map((text) => text.slice(verb.length)),
            'or',
          )
        : listed(distinct, 'or')
    }`;
  }

  /** Throws Unsupported for an expression over the inputs that no proof could use. */
  checkReadable(expression: string): void {
    const reader = this.translator.interpreter();
    translate(expression, this.translator.opening(reader).inputs, reader);
  }

  /** Proves, for each player who can be to move, that the mover wins exactly where the formula for them holds. */
  async proveWinners(formulas: readonly string[]): Promise<void> {
    const { position, reachable, turns, prover } = this;
    const { misere } = this.game.rules;
    const next = nextOf(position);
    const reader = this.translator.interpreter();
    prover.obligations.length = this.groundwork;
    this.steps = [];
    this.wins = turns.map(({ player }, i) => {
      const value = translate(formulas[i], position, reader);
      const body = value.kind === 'symbol' ? isOneOf(value, true, 'alice') : truthOf(value);
      return { name: turns.length === 1 ? 'mover-wins' : `${player}-wins`, parameters: position, body };
    });
    prover.definitions = this.wins;
    await this.meet(reader.machine.requirements, reachable);
    for (const [i, turn] of turns.entries()) {
      const who = turns.length === 1 ? 'the player to move' : `${nameOf(turn.player)}, to move,`;
      const wins = call(this.wins[i], position);
      const winsNext = (to: readonly Term[]): Term => call(this.wins[(i + 1) % turns.length], to);
      const { branches, over } = turn;
      const search = async (
        statement: string,
        needed: Term,
        good: (to: readonly Term[]) => Term,
        given?: Term,
      ): Promise<Witness[]> => {
        const goal = { statement, position, branches, needed: and(reachable, not(over), needed), given, good };
        const reply = await proveSomeMove(prover, goal, next, this.sample.points[i]);
        demand(reply, statement, 'position');
        return reply.witnesses;
      };
      this.steps.push(`Call a position a win for ${who.replace(/,$/, '')} where ${formulas[i]}, and otherwise a loss.`);
      if (this.game.rules.result) {
        const statement = 'Where result() ends the game, it names that winner.';
        await this.show(
          statement,
          [reachable, over, not(or(and(wins, turn.won), and(not(wins), turn.lost)))],
          position,
          'position',
        );
        this.steps.push(statement);
      }
      const fromLoss = 'From a loss, every move gives the other player a win.';
      for (const { guard, to } of branches.length > 8 ? [{ guard: someMove([turn], next), to: next }] : branches) {
        await this.show(fromLoss, [reachable, not(wins), guard, not(winsNext(to))], position, 'position');
      }
      if (misere) await search('A loss always has a move.', not(wins), () => TRUE);
      this.steps.push(misere ? 'From a loss there is a move, and every move gives the other player a win.' : fromLoss);
      const fromWin = `From a win${misere ? ' that has a move' : ''}, some move gives the other player a loss`;
      const hasMove = misere ? or(...branches.map(({ guard }) => guard)) : undefined;
      this.steps.push(
        `${fromWin}${this.inWords(await search(`${fromWin}.`, wins, (to) => not(winsNext(to)), hasMove))}.`,
      );
    }
    this.steps.push('By induction on the length of play, every win is won and every loss is lost.');
  }

  /** After `proveWinners`: the claim, over the inputs, says what the formula for Alice says of the first position. */
  async proveClaim(claim: string, isTheFormula: boolean): Promise<void> {
    const reader = this.translator.interpreter();
    const { inputs, valid, start } = this.translator.opening(reader);
    const value = translate(claim, inputs, reader);
    const [yes, no] =
      value.kind === 'int'
        ? [truthOf(value), not(truthOf(value))]
        : [isOneOf(value, true, 'alice'), isOneOf(value, false, 'bob')];
    await this.meet(reader.machine.requirements, TRUE);
    const statement = 'For every input, the claim holds exactly when the first position is a win.';
    await this.show(statement, [valid, not(and(or(yes, no), iff(yes, call(this.wins[0], start))))], inputs, 'input');
    if (!isTheFormula) this.steps.push(statement);
  }

  /** After `proveWinners`: wherever Alice wins and can move, the strategy's move is legal and gives Bob a loss. */
  async proveStrategy(strategy: string, examples: readonly Point[]): Promise<void> {
    const reader = this.translator.interpreter();
    const { machine } = reader;
    const { inputs, valid, start } = this.translator.opening(reader);
    const { branches } = this.translator.turn('alice', start, reader);
    const needed = and(valid, call(this.wins[0], start));
    const target = machine.under(needed, () => this.sample.shape.toTerms(translate(strategy, inputs, reader), machine));
    await this.meet(machine.requirements, TRUE);
    const statement = "Wherever Alice wins, the strategy's move is legal and gives Bob a loss.";
    const good = (to: readonly Term[]): Term =>
      and(...to.map((part, i) => eq(part, target[i])), not(call(this.wins[1 % this.wins.length], to)));
    const goal = {
      statement,
      position: inputs,
      branches,
      needed,
      given: or(...branches.map(({ guard }) => guard)),
      good,
    };
    demand(await proveSomeMove(this.prover, goal, nextOf(this.position), examples), statement, 'input');
    this.steps.push(statement);
  }
}
