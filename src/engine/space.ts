import { asIterable, changedInPlace, fault, resultOf } from '../rules/referee.js';
import type { Position, Rules } from '../rules/types.js';
import { isSymmetric } from './impartial.js';
import { KeyStack, keyLength } from './keys.js';
import type { Meter } from './meter.js';
import { Table } from './position-table.js';
import { Prices } from './prices.js';
import { PLAYERS, type Side, UNSEEN, valueOfEnd } from './values.js';

/** Takes the moves of one position. */
export interface Receiver {
  /** Returns true when it needs no more moves. */
  receive(to: Position): boolean;
}

/** A game's positions as keys: what all searches over one set of rules share. */
export class Space {
  readonly keys: KeyStack;
  /** Whether a position is worth the same to whoever is to move, so that one table serves both. */
  readonly symmetric: boolean;
  private readonly prices: Prices;

  constructor(
    readonly rules: Rules,
    readonly meter: Meter,
  ) {
    const alphabets = Object.values(rules.input).map((type) => (type.type === 'string' && type.alphabet) || '');
    this.keys = new KeyStack(meter, alphabets.join(''));
    this.symmetric = isSymmetric(rules);
    this.prices = new Prices(rules);
  }

  /** A table for each side. */
  tables(shared = this.symmetric): Table[] {
    const first = new Table(this.meter);
    return [first, shared ? first : new Table(this.meter)];
  }

  /** Pushes the key of a position, or of its canonical form. */
  push(position: Position, index = this.keys.denseIndex(position)): number {
    if (!this.rules.canonical) return this.keys.push(position, index);
    try {
      // A copy, because `canonical` may well sort an array that `moves` is still using.
      const own = typeof position === 'object' ? this.copied(position) : position;
      return this.keys.push(this.rules.canonical(own));
    } catch (error) {
      throw fault('canonical', position, error);
    }
  }

  private copied(position: Position): Position {
    const at = this.keys.push(position);
    this.keys.top = at;
    return this.keys.read(at);
  }

  /** The value of a position where `result` ends the game, or UNSEEN. */
  ending(at: number, side: Side): number {
    const winner = this.rules.result && resultOf(this.rules, this.keys.read(at), PLAYERS[side]);
    return winner ? valueOfEnd(winner, PLAYERS[side]) : UNSEEN;
  }

  /** Hands the moves of the position at `at` to the receiver. Returns true if the receiver stopped early. */
  expand(at: number, side: Side, receiver: Receiver): boolean {
    const { meter, keys, prices } = this;
    meter.countPosition();
    try {
      const position = keys.read(at);
      if (meter.budget)
        meter.price(prices.ofPosition(position, PLAYERS[side]), prices.ofMove(position, keyLength(keys.words[at])));
      const moves = this.rules.moves(position, PLAYERS[side]);
      // An indexed loop is markedly faster than the iterator protocol.
      if (Array.isArray(moves)) {
        for (let i = 0; i < moves.length; i++) {
          const to: Position = moves[i];
          if (typeof to === 'object' && to !== null && i > 0 && to === moves[i - 1]) throw changedInPlace();
          meter.countMove();
          if (receiver.receive(to)) return true;
        }
      } else {
        for (const to of asIterable(moves)) {
          meter.countMove();
          if (receiver.receive(to)) return true;
        }
      }
      return false;
    } catch (error) {
      throw fault('moves', this.keys.read(at), error);
    }
  }
}
