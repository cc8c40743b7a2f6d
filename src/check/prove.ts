// Proves a claim or a strategy for every input. An induction needs a formula for every position that play reaches,
// and for both players. Where the claim does not give that, the rest is learned from small positions.
import type { Example } from '../formula/features.js';
import { Learner } from '../formula/learn.js';
import { compileFormula } from '../formula/notation.js';
import { domainOf, type Game } from '../games/game.js';
import { Gap, Induction, readGame } from '../proof/induction.js';
import type { Point } from '../proof/javascript.js';
import { Prover, smtFile, type Z3 } from '../proof/solver.js';
import { Unsupported } from '../proof/terms.js';
import { withinReach } from '../rules/errors.js';
import { firstInputs } from '../rules/inputs.js';
import { movesOf } from '../rules/referee.js';
import { type Args, type InputDeclaration, opponent, type Player } from '../rules/types.js';
import type { Solver } from '../solve/solver.js';
import { asInput, playsOnInputs } from './playout.js';

export interface Proof {
  /** The argument in words. */
  readonly steps: readonly string[];
  /** The obligations as an SMT-LIB file, or null for a finite domain that was exhausted. */
  readonly smt: string | null;
}

export type Attempt =
  | { readonly proof: Proof }
  | {
      readonly proof?: undefined;
      /** What was in the way, as a phrase. */
      readonly obstacle: string;
      /** Inputs at or near which Z3 says that the claim fails. */
      readonly suspects: readonly Args[];
    };

export type Statement =
  { readonly claim: string; readonly strategy?: undefined } | { readonly strategy: string; readonly claim?: undefined };

const MOST_ROUNDS = 8;

function obstacleOf(error: unknown, where = 'the rules'): string {
  if (error instanceof Unsupported) return `the prover cannot follow ${where}, because of ${error.message}`;
  if (error instanceof Gap) return error.message;
  throw error;
}

export class Proofs {
  /** Why nothing can be proved about this game, once that is known. */
  obstacle?: string;
  private readonly game: Game;
  private induction?: Induction;
  private grounded = false;
  /** The winners of positions, for each player to move. */
  private examples?: Example[][];

  constructor(
    private readonly solver: Solver,
    start: () => Z3 | undefined,
    private readonly deadline: number,
  ) {
    this.game = solver.game;
    try {
      const { translator, sample } = readGame(this.game);
      const z3 = start();
      if (z3) this.induction = new Induction(this.game, translator, sample, new Prover(z3, deadline));
      else this.obstacle = 'proofs need Z3, which runs only in the command and in Node';
    } catch (error) {
      this.obstacle = obstacleOf(error);
    }
  }

  /** Proves that play ends, which every other proof needs. False if that fails. */
  async prepare(): Promise<boolean> {
    try {
      if (!this.grounded && !this.obstacle) await this.induction?.layGroundwork();
      this.grounded = true;
    } catch (error) {
      this.obstacle = obstacleOf(error);
    }
    return !this.obstacle;
  }

  private label({ sample }: Induction, point: Point, player: Player): Example | undefined {
    const { solver } = this;
    // Search takes the rules at their word, and on a huge position one call to them may never return.
    if (point.some((x) => Math.abs(x) > 2e5)) return undefined;
    const outcome = withinReach(() =>
      solver.budget.narrowed({ maxSeconds: 0.5 }, () => solver.outcome(sample.shape.toPosition(point), player)),
    );
    return outcome && { args: point, label: outcome.winner === player };
  }

  /** A formula for one player: the claim if it fits, else the claim with a patch outside its inputs, else a new one. */
  private formulaFor(
    induction: Induction,
    examples: readonly Example[],
    claim: string | undefined,
  ): string | undefined {
    const names = induction.position.map(({ name }) => name);
    const finite = (bound: number): number | undefined => (Number.isFinite(bound) ? bound : undefined);
    const input: InputDeclaration = Object.fromEntries(
      induction.position.map(({ name, low, high }) => [name, { type: 'int', min: finite(low), max: finite(high) }]),
    );
    const learn = (part: readonly Example[]): string | undefined => {
      const now = performance.now();
      return new Learner(input).learn(part, { provableOnly: true, deadline: now + (this.deadline - now) / 2 })?.text;
    };
    if (claim === undefined || this.game.rules.start) return learn(examples);
    const run = compileFormula(claim, names);
    const wrong = examples.filter(({ args, label }) => [true, 'alice'].includes(run(...args) as boolean) !== label);
    if (wrong.length === 0) return claim;
    const bounds = Object.entries(this.game.rules.input).flatMap(([name, type], i) => {
      const { min = -Infinity, max = Infinity } = type.type === 'int' ? type : {};
      const sides = [
        { text: `${name} >= ${min}`, holds: (args: Args) => Number(args[i]) >= min },
        { text: `${name} <= ${max}`, holds: (args: Args) => Number(args[i]) <= max },
      ];
      return sides.filter(({ holds }) => examples.some(({ args }) => !holds(args)));
    });
    const isOutside = ({ args }: Example): boolean => !bounds.every(({ holds }) => holds(args));
    if (!wrong.every(isOutside) || examples.filter(isOutside).length > examples.length / 10) return learn(examples);
    const patch = learn(examples.filter(isOutside));
    return patch && `${bounds.map(({ text }) => text).join(' && ')} ? (${claim}) : ${patch}`;
  }

  /** The position where a step failed, and those that it can move to. */
  private around({ sample }: Induction, point: Point, player: Player): Point[] {
    const found = [point];
    if (point.some((x) => Math.abs(x) > 2e5)) return found;
    for (const to of movesOf(this.game.rules, sample.shape.toPosition(point), player)) {
      if (found.push(sample.shape.toPoint(to)) > 200) break;
    }
    return found;
  }

  private async proveWinners(induction: Induction, claim: string | undefined): Promise<string[]> {
    const { players, points } = induction.sample;
    this.examples ??= players.map((player, i) =>
      points[i].flatMap((point) => this.label(induction, point, player) ?? []),
    );
    const { examples } = this;
    let before = '';
    let gap = new Gap('no formula was found for the positions that play passes through');
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const formulas = players.map((_, i) => this.formulaFor(induction, examples[i], i === 0 ? claim : undefined));
      if (!formulas.every((formula) => formula !== undefined) || formulas.join() === before) break;
      before = formulas.join();
      try {
        await induction.proveWinners(formulas);
        return formulas;
      } catch (error) {
        if (!(error instanceof Gap) || !error.at?.position) throw error;
        gap = error;
        const position = error.at.position;
        let refutesClaim = false;
        for (const [i, player] of players.entries()) {
          const nearby = [position, ...this.around(induction, position, opponent(player)).slice(1)];
          for (const point of nearby) {
            const example = this.label(induction, point, player);
            if (!example) break;
            examples[i].push(example);
            const isInput =
              claim !== undefined &&
              i === 0 &&
              !this.game.rules.start &&
              asInput(this.game, induction.sample.shape.toPosition(point));
            if (isInput)
              refutesClaim ||=
                [true, 'alice'].includes(
                  compileFormula(claim, Object.keys(this.game.rules.input))(...point) as boolean,
                ) !== example.label;
          }
        }
        if (refutesClaim) break;
      }
    }
    throw gap;
  }

  async attempt({ claim, strategy }: Statement): Promise<Attempt> {
    const { induction, game } = this;
    if (!(await this.prepare()) || !induction) return { obstacle: this.obstacle ?? '', suspects: [] };
    try {
      induction.checkReadable(claim ?? strategy);
      const formulas = await this.proveWinners(induction, claim);
      if (claim !== undefined) await induction.proveClaim(claim, formulas[0] === claim);
      else await induction.proveStrategy(strategy, [...firstInputs(domainOf(game), 600)] as Point[]);
      const title = `${game.title}: ${claim === undefined ? `the strategy ${strategy}` : `the claim ${claim}`}`;
      return { proof: { steps: induction.argument, smt: smtFile(title, induction.prover.obligations) } };
    } catch (error) {
      const obstacle = obstacleOf(error, claim === undefined ? 'the strategy' : 'the claim');
      const { position, input } = (error instanceof Gap && error.at) || {};
      const isInput = position && !game.rules.start && asInput(game, induction.sample.shape.toPosition(position));
      const nearby = isInput ? this.around(induction, position, 'alice') : [];
      const suspects = nearby
        .flatMap((point) => [asInput(game, induction.sample.shape.toPosition(point)) ?? []])
        .filter((args) => args.length > 0);
      const at = input ?? (isInput && playsOnInputs(game) ? position : undefined);
      const place = at
        ? `, at ${Object.keys(game.rules.input)
            .map((name, i) => `${name} = ${at[i]}`)
            .join(', ')}`
        : '';
      return { obstacle: obstacle + place, suspects: input?.every(Number.isSafeInteger) ? [input] : suspects };
    }
  }
}

export const byExhaustion = (tried: string): Proof => ({
  steps: [`The game has finitely many inputs, and ${tried} were solved and compared.`],
  smt: null,
});
