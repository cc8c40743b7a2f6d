// The job of the Walk through view.
import type { Step } from '../../rules/game.js';
import { nameOf, type Player } from '../../rules/types.js';
import { walkthroughOf } from '../../solve/explain.js';
import { lineOfPlay } from '../../solve/line.js';
import { headline, solveCase } from '../../solve/solve.js';
import { readInput, solverFor } from './games.js';
import { type Scene, sceneOf } from './scenes.js';

export interface Slide extends Step {
  readonly title: string;
  readonly player?: Player;
  readonly scene: Scene;
}

export async function walk(name: string, text: string): Promise<Slide[]> {
  const solver = await solverFor(name);
  const solved = solveCase(solver, readInput(solver.game, text).args, true);
  const { position: start, outcome } = solved;
  const { turns, end } = lineOfPlay(solver, start, 'alice', outcome, 120);
  const positions = [start, ...turns.map(({ to }) => to)];
  const opening = sceneOf(solver, start);
  const stuck = `${turns.length % 2 === 0 ? 'Alice' : 'Bob'} has no move.`;
  const endings = {
    over: solver.game.rules.result ? 'The game is over.' : stuck,
    repeats: 'This position came before, so play goes round for ever.',
    cut: 'Play goes on from here.',
  };
  const steps = walkthroughOf(solver, solved);
  // The reasoning arrives at the winning move in its last two steps.
  const sceneAt = (i: number): Scene =>
    outcome.winner === 'alice' && i > 0 && i >= steps.length - 2 ? sceneOf(solver, start, turns[0]?.to) : opening;
  return [
    ...steps.map((step, i) => ({
      text: step.text,
      figure: opening.replacesFigures ? undefined : step.figure,
      title: 'Reasoning',
      scene: sceneAt(i),
    })),
    ...turns.map(({ player, text: words, to }, i) => ({
      title: `Turn ${i + 1}`,
      player,
      text: `${nameOf(player)}: ${words}.`,
      scene: sceneOf(solver, positions[i], to),
    })),
    { title: 'Result', text: `${endings[end]} ${headline(outcome)}.`, scene: sceneOf(solver, positions[turns.length]) },
  ];
}
