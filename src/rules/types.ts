import { capitalized } from '../common/text.js';
/** Alice is whoever moves first. */
export type Player = 'alice' | 'bob';
export type Winner = Player | 'draw';

/** Positions are compared by value. Only built-in games use bigints. */
export type Position =
  number | bigint | string | boolean | null | readonly Position[] | { readonly [key: string]: Position };

export interface IntInput {
  readonly type: 'int';
  readonly min?: number;
  readonly max?: number;
}

export interface StringInput {
  readonly type: 'string';
  readonly alphabet?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
}

export interface ListInput {
  readonly type: 'list';
  readonly of: InputType;
  readonly minLength?: number;
  readonly maxLength?: number;
  /** No item comes twice. */
  readonly distinct?: boolean;
  /** No item is below the one before it. */
  readonly sorted?: boolean;
  /** The items, which are lists or strings, have one length. */
  readonly rectangular?: boolean;
}

/** A list of edges `[u, v]` on the nodes 1 to n, in any order and direction. The lengths count edges. */
export interface TreeInput {
  readonly type: 'tree';
  readonly minLength?: number;
  readonly maxLength?: number;
}

/** The numbers 1 to n in some order. */
export interface PermutationInput {
  readonly type: 'permutation';
  readonly minLength?: number;
  readonly maxLength?: number;
}

export type InputType = IntInput | StringInput | ListInput | TreeInput | PermutationInput;

/** A game's named arguments, in order. */
export type InputDeclaration = Readonly<Record<string, InputType>>;

export type Value = number | bigint | string | readonly Value[];

/** One value for each declared input, in order. */
export type Args = readonly Value[];

/** One value for each declared input, by name. */
export type Input = Readonly<Record<string, Value>>;

/** A type that only the author of the rules knows. */
// biome-ignore lint/suspicious/noExplicitAny: rules with any position type must be accepted wherever rules are
export type Untyped = any;

/** What a problem prints, or its function returns. */
export type Answer = boolean | number | string;

/** How a contest's files look. */
export interface Contest {
  /** The layout of one case, such as "n k; a[n]". */
  readonly format?: string;
  /** Whether a file starts with the number of cases. */
  readonly counted?: boolean;
  /** What is printed when Alice wins, when Bob wins and, if there is a third, for a draw. */
  readonly words?: readonly string[];
}

/** The rules of a game: the default export of a rules file. */
export interface Rules<P = Untyped> {
  readonly name?: string;
  readonly input: InputDeclaration;
  moves(position: P, player: Player): Iterable<P>;
  start?(...args: Untyped[]): P;
  valid?(...args: Untyped[]): boolean;
  readonly misere?: boolean;
  result?(position: P, player: Player): Winner | undefined;
  points?(from: P, to: P, player: Player): number;
  /** What is added to Alice's lead when no move is left. */
  payoff?(position: P): number;
  parts?(position: P): Iterable<P>;
  /** One form, a position or any key, for all positions that are the same up to symmetry. */
  canonical?(position: P): P | Position;
  /** A move in words, such as "subtract 1". */
  describe?(from: P, to: P, player: Player): string;
  /** Default: whether Alice wins. */
  answer?(outcome: { readonly winner: Winner; readonly score: number }, ...args: Untyped[]): Answer;
  readonly contest?: Contest;
}

/** The members that may depend on the inputs. */
export type Members<P = Untyped> = Partial<
  Pick<Rules<P>, 'moves' | 'result' | 'points' | 'payoff' | 'parts' | 'canonical' | 'describe'>
> & { readonly start?: P };

/** Rules that keep an input's fixed data in a closure, and out of the position. */
export interface GivenRules<P = Untyped> extends Omit<Rules<P>, 'moves'>, Partial<Pick<Rules<P>, 'moves'>> {
  given(...args: Untyped[]): Members<P>;
}

/** The part of a game that says which inputs it takes. */
export interface Domain extends Pick<Rules, 'input' | 'valid'> {
  /** What `valid` asks for, in words that follow "needs". */
  readonly requires?: string;
  /** Whether integers may go past 2^53. */
  readonly bigints?: boolean;
}

/** What a position is worth to perfect players. A member that is left out is unknown or does not apply. */
export interface Outcome {
  readonly winner: Winner;
  readonly turns?: number;
  readonly grundy?: number;
  /** The points that Alice gains from here on, minus those that Bob gains. */
  readonly score?: number;
}

export const nameOf = (player: Player): string => capitalized(player);

export const opponent = (player: Player): Player => (player === 'alice' ? 'bob' : 'alice');

export const leader = (score: number): Winner => (score > 0 ? 'alice' : score < 0 ? 'bob' : 'draw');
