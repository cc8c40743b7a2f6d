// Translates a game's rules, and compares the translation with the real functions before anything is proved from it.
// The order of an object's members is ignored, since the reader refuses all code that could see it.
import { show } from '../../common/text.js';
import { firstInputs } from '../../domain/enumerate.js';
import { meetsCondition } from '../../domain/validate.js';
import { isSymmetric } from '../../engine/impartial.js';
import { compile, type Point } from '../../expr/javascript.js';
import { type Term, Unsupported, variable } from '../../expr/terms.js';
import { domainOf, type Game } from '../../rules/game.js';
import { valueKey } from '../../rules/position.js';
import { movesOf, resultOf, startOf } from '../../rules/referee.js';
import { opponent } from '../../rules/types.js';
import { type Sample, sampleOf, shapeOf } from './small-positions.js';
import { Enumerator, type Shape, Translator, type Turn } from './translator.js';

const mismatch = (place: string): Unsupported =>
  new Unsupported(`something that makes the rules behave differently from how they read, at ${place}`);

/** Throws unless the formulas give the same moves and results as the real functions do on these positions. */
function crossCheck(game: Game, shape: Shape, turn: Turn, position: readonly Term[], points: readonly Point[]): void {
  const enumerators = turn.branches.map((branch) => new Enumerator(branch, position));
  const endings = [turn.won, turn.lost, turn.over].map((term) => compile(term, position));
  for (const point of points) {
    const at = shape.toPosition(point);
    const result = resultOf(game.rules, at, turn.player);
    const expected = [result === turn.player, result === opponent(turn.player), result !== undefined];
    const real = new Set(Array.from(movesOf(game.rules, at, turn.player), valueKey));
    const translated = new Set<string>();
    const complete = enumerators.every((enumerator) =>
      enumerator.each(point, (to) => !translated.add(valueKey(shape.toPosition(to)))),
    );
    const same = [...translated].every((key) => real.has(key)) && (!complete || real.size === translated.size);
    if (!same || endings.some((ending, i) => Boolean(ending(point)) !== expected[i])) {
      throw mismatch(`position ${show(at)}`);
    }
  }
}

/** The same for `valid` and `start`, on the smallest inputs. */
function crossCheckOpening(game: Game, translator: Translator): void {
  const { inputs, valid, start } = translator.opening(translator.interpreter());
  const [isValid, ...parts] = [valid, ...start].map((term) => compile(term, inputs));
  const domain = domainOf(game);
  for (const args of firstInputs({ input: domain.input }, 200)) {
    const point = args as Point;
    const real = meetsCondition(domain, args) && valueKey(startOf(game.rules, args));
    const translated =
      Boolean(isValid(point)) && valueKey(translator.shape.toPosition(parts.map((part) => part(point) + 0)));
    if (real !== translated) throw mismatch(`input ${show(args)}`);
  }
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
  const symmetric = isSymmetric(rules);
  const turns = (symmetric ? (['alice'] as const) : (['alice', 'bob'] as const)).map((player) =>
    translator.turn(player, position),
  );
  crossCheckOpening(game, translator);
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
