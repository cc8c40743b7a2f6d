import { sizeOfArgs } from '../domain/enumerate.js';
import type { Budget } from '../engine/budget.js';
import { toJavaScript } from '../expr/javascript.js';
import type { Example } from '../fit/features.js';
import { type Guess, guessOf } from '../fit/learner.js';
import { partialFit } from '../fit/partial.js';
import { type Json, named, toJson } from '../rules/position.js';
import type { InputDeclaration } from '../rules/types.js';

/** All of it is only tested, on the inputs that were solved. */
export interface Learned {
  /** Parts of the inputs in which Alice always won, or never did. */
  readonly rules: readonly { readonly where: string; readonly aliceWins: boolean }[];
  /** The guess that was right most often: on this share of the inputs, but not on this one. */
  readonly nearMiss: { readonly guess: string; readonly share: number; readonly failsAt: Record<string, Json> } | null;
  /** The first inputs on which Alice does not win. */
  readonly losses: readonly Record<string, Json>[];
}

const MOST = { losses: 16, guesses: 30, examples: 20_000 };

export function learnedFrom(
  input: InputDeclaration,
  solved: readonly Example[],
  guesses: readonly Guess[],
  budget: Budget,
): Learned {
  const sized = solved.map((example) => ({ example, size: sizeOfArgs({ input }, example.args) }));
  const examples = sized.sort((a, b) => a.size - b.size).map(({ example }) => example);
  const names = Object.keys(input);
  const inputOf = ({ args }: Example): Record<string, Json> => toJson(named(input, args)) as Record<string, Json>;
  const { rules, nearest } = partialFit(input, examples, { provableOnly: false, budget });
  const isOfWinner = guesses.every(({ formula }) => formula.type !== 'int');
  const [best] = [...guesses.slice(-MOST.guesses), ...(nearest && isOfWinner ? [guessOf(input, nearest)] : [])]
    .map((guess) => ({ guess, wrong: examples.slice(0, MOST.examples).filter((example) => !guess.isRight(example)) }))
    .filter(({ wrong }) => wrong.length > 0)
    .sort((a, b) => a.wrong.length * a.guess.formula.cost - b.wrong.length * b.guess.formula.cost);
  const share = best && 1 - best.wrong.length / Math.min(examples.length, MOST.examples);
  return {
    rules: rules.map(({ condition, label }) => ({ where: toJavaScript(condition, names), aliceWins: label })),
    nearMiss: best ? { guess: toJavaScript(best.guess.formula, names), share, failsAt: inputOf(best.wrong[0]) } : null,
    losses: examples
      .filter(({ label }) => !label)
      .slice(0, MOST.losses)
      .map(inputOf),
  };
}
