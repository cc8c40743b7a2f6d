// An induction needs a formula for every position that play reaches, and for both players. Where the claim does not
// give that, the rest is learned from small positions, and from those at which Z3 breaks a guess.

import { asInput } from '../../check/playout.js';
import { compileFormula } from '../../expr/helpers.js';
import type { Point } from '../../expr/javascript.js';
import type { Example } from '../../fit/features.js';
import { Learner } from '../../fit/learner.js';
import { withinReach } from '../../rules/errors.js';
import type { Game } from '../../rules/game.js';
import { movesOf } from '../../rules/referee.js';
import { type Args, type InputDeclaration, opponent, type Player } from '../../rules/types.js';
import type { Solver } from '../../solve/solver.js';
import type { Induction } from './induction.js';
import { UnprovedStep } from './steps.js';

const MOST_ROUNDS = 8;

/** Search takes the rules at their word, and on a huge position one call to them may never return. */
const isHuge = (point: Point): boolean => point.some((x) => Math.abs(x) > 2e5);

const saysWin = (claimed: unknown): boolean => claimed === true || claimed === 'alice';

export class Winners {
  private readonly game: Game;
  /** The winners of positions, for each player to move. */
  private examples?: Example[][];

  constructor(
    private readonly solver: Solver,
    readonly induction: Induction,
  ) {
    this.game = solver.game;
  }

  private label(point: Point, player: Player): Example | undefined {
    const { solver } = this;
    if (isHuge(point)) return undefined;
    const position = this.induction.sample.shape.toPosition(point);
    const outcome = withinReach(() =>
      solver.meter.narrowed({ maxSeconds: 0.5 }, () => solver.outcome(position, player)),
    );
    return outcome && { args: point, label: outcome.winner === player };
  }

  /** Labels positions in order, up to the first that is out of reach or the deadline. */
  private labels(points: readonly Point[], player: Player): Example[] {
    const found: Example[] = [];
    for (const point of points) {
      const example = performance.now() < this.induction.z3.deadline ? this.label(point, player) : undefined;
      if (!example) break;
      found.push(example);
    }
    return found;
  }

  /** A formula for one player: the claim if it fits, else the claim with a patch outside its inputs, else a new one. */
  private formulaFor(examples: readonly Example[], claim: string | undefined): string | undefined {
    const names = this.induction.system.position.map(({ name }) => name);
    const finite = (bound: number): number | undefined => (Number.isFinite(bound) ? bound : undefined);
    const input: InputDeclaration = Object.fromEntries(
      this.induction.system.position.map(({ name, low, high }) => [
        name,
        { type: 'int', min: finite(low), max: finite(high) },
      ]),
    );
    const learn = (part: readonly Example[]): string | undefined => {
      const now = performance.now();
      return new Learner(input).learn(part, {
        provableOnly: true,
        deadline: now + (this.induction.z3.deadline - now) / 2,
      })?.text;
    };
    if (claim === undefined || this.game.rules.start) return learn(examples);
    const run = compileFormula(claim, names);
    const wrong = examples.filter(({ args, label }) => saysWin(run(...args)) !== label);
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

  /** A position, and those that it can move to. */
  around(point: Point, player: Player): Point[] {
    const { shape } = this.induction.sample;
    const found = [point];
    if (isHuge(point)) return found;
    for (const to of movesOf(this.game.rules, shape.toPosition(point), player)) {
      if (found.push(shape.toPoint(to)) > 200) break;
    }
    return found;
  }

  /** The position as an input, if it is one. */
  asInput(point: Point): Args | undefined {
    return this.game.rules.start ? undefined : asInput(this.game, this.induction.sample.shape.toPosition(point));
  }

  private refutes(claim: string, examples: readonly Example[]): boolean {
    const run = compileFormula(claim, Object.keys(this.game.rules.input));
    return examples.some(({ args, label }) => this.asInput(args as Point) && saysWin(run(...args)) !== label);
  }

  /** Finds and proves a formula for each player who can be to move. Throws a UnprovedStep if it cannot. */
  async prove(claim: string | undefined): Promise<string[]> {
    const { players, points } = this.induction.sample;
    const { deadline } = this.induction.z3;
    this.examples ??= players.map((player, i) =>
      points[i].flatMap((point) => (performance.now() < deadline && this.label(point, player)) || []),
    );
    const { examples } = this;
    let before = '';
    let gap = new UnprovedStep('no formula was found for the positions that play passes through');
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const formulas = players.map((_, i) => this.formulaFor(examples[i], i === 0 ? claim : undefined));
      if (!formulas.every((formula) => formula !== undefined) || formulas.join() === before) break;
      before = formulas.join();
      try {
        await this.induction.proveWinners(formulas);
        return formulas;
      } catch (error) {
        if (!(error instanceof UnprovedStep) || !error.at?.position) throw error;
        gap = error;
        const { position } = error.at;
        const fresh = players.map((player) => this.labels(this.around(position, opponent(player)), player));
        for (const [i, more] of fresh.entries()) examples[i].push(...more);
        if (claim !== undefined && this.refutes(claim, fresh[0])) break;
      }
    }
    throw gap;
  }
}
