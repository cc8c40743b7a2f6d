// How a position is drawn. A game picks one of these kinds, and the page draws it without knowing the game.
import type { Player } from './types.js';

/** From an index up to, but not including, another. */
export type Span = readonly [from: number, to: number];

export interface StripCell {
  readonly label: string;
  /** Whether the player to move wins from here. */
  readonly wins: boolean;
  /** Whether numbers are left out just before this one. */
  readonly afterGap: boolean;
  /** The amount whose subtraction leads here, if there is one. */
  readonly taken?: string;
  readonly chosen: boolean;
}

/** A number with some facts about it, above the won and lost numbers that it can move to. */
export interface StripBoard {
  readonly kind: 'strip';
  readonly number: string;
  readonly facts: { readonly before: string; readonly tiles: readonly number[]; readonly after?: string };
  readonly cells: readonly StripCell[];
}

/** A string from which a move deletes a span, typed as "2-5". Some letters are marked and counted. */
export interface WordBoard {
  readonly kind: 'word';
  readonly text: string;
  readonly marked: { readonly letters: string; readonly noun: string };
  /** What each player's span must have, as a sentence that can go on with "of vowels". */
  readonly needs: Readonly<Record<Player, string>>;
  readonly deleted?: Span;
}

export type Board = {
  /** What the drawing leaves out. */
  readonly caption?: string;
  /** Whether it shows all that the figures of the game's walkthrough do. */
  readonly replacesFigures?: boolean;
} & (
  | StripBoard
  | WordBoard
  | { readonly kind: 'heaps'; readonly heaps: readonly number[] }
  | { readonly kind: 'row'; readonly values: readonly (number | string)[] }
  | { readonly kind: 'letters' | 'text'; readonly text: string }
  | {
      readonly kind: 'graph';
      readonly edges: readonly (readonly number[])[];
      readonly tokens: Readonly<Record<string, number>>;
    }
);
