// Jobs for the menu and the Solve view.
import { checkInput } from '../../domain/validate.js';
import { builtIns } from '../../games/registry.js';
import { describeInput } from '../../input/reader.js';
import { domainOf } from '../../rules/game.js';
import type { Winner } from '../../rules/types.js';
import { type Background, backgroundOf, exampleOf } from '../../solve/explain.js';
import { showPosition } from '../../solve/line.js';
import { headline, moveLabel, reasonFor, solveCase } from '../../solve/solve.js';
import { inputText, readInput, solverFor } from './games.js';
import { type Scene, sceneOf } from './scenes.js';

export interface MenuItem {
  readonly name: string;
  readonly title: string;
  readonly number?: number;
}

export const menu = (): MenuItem[] =>
  builtIns().map(({ name, title, problem }) => ({ name, title, number: problem.number }));

export interface About extends MenuItem, Background {
  readonly takes: string;
  /** The input to show first. */
  readonly opening: string;
  readonly examples: readonly { readonly text: string; readonly answer: string }[];
  readonly related: readonly MenuItem[];
}

export async function about(name: string): Promise<About> {
  const { game } = await solverFor(name);
  const domain = domainOf(game);
  return {
    ...backgroundOf(game),
    name: game.name,
    number: game.problem?.number,
    takes: describeInput(domain),
    opening: inputText(game, game.lesson?.opening ? checkInput(domain, game.lesson.opening) : exampleOf(game)),
    examples: (game.problem?.examples ?? []).map(({ input, answer }) => ({
      text: inputText(game, checkInput(domain, input)),
      answer: String(answer),
    })),
    related: menu().filter((item) => game.lesson?.related.includes(item.name)),
  };
}

export interface Verdict {
  readonly winner: Winner;
  readonly headline: string;
  readonly reason: string;
  /** Pairs of a label and a value. */
  readonly facts: readonly (readonly [string, string])[];
  readonly notes: readonly string[];
  readonly scene: Scene;
}

export async function solve(name: string, text: string): Promise<Verdict> {
  const solver = await solverFor(name);
  const { args, notes } = readInput(solver.game, text);
  const solved = solveCase(solver, args);
  const { outcome, move, position } = solved;
  const facts: [string, string][] = [];
  if (move) facts.push([moveLabel(outcome), `${move.text} → ${showPosition(solver.game, move.to)}`]);
  facts.push(['The problem’s answer', String(solver.answer(args, outcome))]);
  if (outcome.grundy !== undefined) facts.push(['Grundy value', String(outcome.grundy)]);
  const scene = sceneOf(solver, position, move?.to);
  return {
    winner: outcome.winner,
    headline: headline(outcome),
    reason: reasonFor(solver, solved),
    facts,
    notes,
    scene,
  };
}
