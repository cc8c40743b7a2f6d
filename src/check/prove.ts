// Proves a claim or a strategy for every input, or says what is in the way.
import { domainOf, type Game } from '../games/game.js';
import { Induction } from '../proof/induction.js';
import type { Point } from '../proof/javascript.js';
import type { Translator } from '../proof/model.js';
import { readGame } from '../proof/reading.js';
import { Prover, smtFile, type Z3 } from '../proof/solver.js';
import { Gap } from '../proof/steps.js';
import { Unsupported } from '../proof/terms.js';
import { firstInputs } from '../rules/inputs.js';
import { named } from '../rules/position.js';
import { listed, showInput } from '../rules/text.js';
import type { Args, Rules } from '../rules/types.js';
import type { Solver } from '../solve/solver.js';
import { playsOnInputs } from './playout.js';
import { Winners } from './winners.js';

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

function obstacleOf(error: unknown, where = 'the rules'): string {
  if (error instanceof Unsupported) return `the prover cannot follow ${where}, because of ${error.message}`;
  if (error instanceof Gap) return error.message;
  throw error;
}

export class Proofs {
  /** Why nothing can be proved about this game, once that is known. */
  obstacle?: string;
  private readonly game: Game;
  private readonly begin?: () => Promise<Induction>;
  private readonly translator?: Translator;
  private winners?: Winners;

  constructor(
    private readonly solver: Solver,
    start: () => Z3 | undefined,
    deadline: number,
  ) {
    this.game = solver.game;
    try {
      const { translator, sample } = readGame(this.game);
      this.translator = translator;
      const z3 = start();
      if (z3) this.begin = () => Induction.begin(this.game, translator, sample, new Prover(z3, deadline));
      else this.obstacle = 'proofs need Z3, which runs only in the command and in Node';
    } catch (error) {
      this.obstacle = obstacleOf(error);
    }
  }

  /** Proves that play ends, which every other proof needs. False if that fails. */
  async prepare(): Promise<boolean> {
    try {
      if (this.begin && !this.obstacle) this.winners ??= new Winners(this.solver, await this.begin());
    } catch (error) {
      this.obstacle = obstacleOf(error);
    }
    return !this.obstacle;
  }

  async attempt({ claim, strategy }: Statement): Promise<Attempt> {
    const kind = claim === undefined ? 'the strategy' : 'the claim';
    try {
      if (!this.obstacle) this.translator?.checkReadable(claim ?? strategy);
    } catch (error) {
      return { obstacle: obstacleOf(error, kind), suspects: [] };
    }
    await this.prepare();
    const { winners, game } = this;
    if (!winners) return { obstacle: this.obstacle ?? '', suspects: [] };
    const { induction } = winners;
    try {
      const formulas = await winners.prove(claim);
      if (claim !== undefined) await induction.proveClaim(claim, formulas[0] === claim);
      else await induction.proveStrategy(strategy, [...firstInputs(domainOf(game), 600)] as Point[]);
      const title = `${game.title}: ${kind} ${claim ?? strategy}`;
      return { proof: { steps: induction.argument, smt: smtFile(title, induction.prover.obligations) } };
    } catch (error) {
      return this.failure(winners, obstacleOf(error, kind), error instanceof Gap ? error.at : undefined);
    }
  }

  private failure(winners: Winners, obstacle: string, { position, input }: Gap['at'] = {}): Attempt {
    const { game } = this;
    const placed = (at: Point): string => `${obstacle}, at ${showInput(named(game.rules.input, at))}`;
    if (input?.every(Number.isSafeInteger)) return { obstacle: placed(input), suspects: [input] };
    if (!position || !winners.asInput(position)) return { obstacle, suspects: [] };
    const suspects = winners.around(position, 'alice').map((point) => winners.asInput(point));
    return {
      obstacle: playsOnInputs(game) ? placed(position) : obstacle,
      suspects: suspects.filter((args) => args !== undefined),
    };
  }
}

/** Search takes the shortcuts that `rules` offer without checking them, so the proof names them. */
export function byExhaustion(tried: string, rules?: Rules): Proof {
  const trusted = (['parts', 'canonical'] as const).filter((name) => rules?.[name]).map((name) => `${name}()`);
  const caveat = trusted.length > 0 ? [`The search takes the rules' ${listed(trusted)} to be right.`] : [];
  return { steps: [`The game has finitely many inputs, and ${tried} were solved and compared.`, ...caveat], smt: null };
}
