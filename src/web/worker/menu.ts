// Jobs that need all the built-in games.
import { builtIns } from '../../games/registry.js';

export interface MenuItem {
  readonly name: string;
  readonly title: string;
  readonly number?: number;
  /** What a move is. */
  readonly summary: string;
}

export const menu = (): MenuItem[] =>
  builtIns().map(({ name, title, problem, lesson }) => ({
    name,
    title,
    number: problem.number,
    summary: lesson.rules[0],
  }));
