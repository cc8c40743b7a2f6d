// Looks for the smallest input that fails in the same way.

import { firstInputs, sizeOfArgs } from '../domain/enumerate.js';
import { limitsOf } from '../rules/game.js';
import type { Args, Domain } from '../rules/types.js';
import type { Case, Oracle } from './answers.js';
import { weightOf } from './cases.js';
import type { Runner } from './runner.js';
import { simplerInputs } from './simpler.js';
import { type Failure, firstFailure } from './trial.js';

export type Guard = <T>(job: () => T) => T;

/** Time-outs get little, because every try may cost the whole time limit. */
const SECONDS = { 'wrong-answer': 40, 'runtime-error': 40, 'time-limit': 5 };
const SWEEP = { inputs: 20_000, seconds: 3 };
const BATCH = { cases: 1000, weight: 400_000, milliseconds: 200 };

export class Shrinker {
  private readonly domain: Domain;
  private readonly tried = new Set<string>();
  private deadline = 0;
  /** One case to a run, for a solution whose cases disturb each other. */
  private singly = false;

  constructor(
    private readonly oracle: Oracle,
    private readonly runner: Runner,
    private readonly guard: Guard,
  ) {
    this.domain = limitsOf(oracle.game);
  }

  /** `known` of the game's first inputs have passed. `finished` is false if time ran out. */
  async shrink(failure: Failure, known: number): Promise<{ failure: Failure; finished: boolean }> {
    this.deadline = performance.now() + 1000 * SECONDS[failure.verdict];
    let best = await this.descend(failure);
    const finished = this.hasTime();
    if (failure.verdict === 'time-limit') return { failure: best, finished };
    this.deadline = performance.now() + 1000 * SWEEP.seconds;
    best = (await this.firstAlike(this.sweep(best.args, known), failure))?.failure ?? best;
    if (best === failure || this.singly || this.runner.wholeProgram) return { failure: best, finished };
    const alone = await firstFailure(this.runner, [best]);
    if (alone?.verdict === failure.verdict) return { failure: alone, finished };
    this.singly = true;
    this.tried.clear();
    return this.shrink(failure, known);
  }

  private hasTime = (): boolean => performance.now() < this.deadline;

  /** After a step, the search goes on from the same place in the list, since bolder steps have just been refused. */
  private async descend(failure: Failure): Promise<Failure> {
    for (let [best, from] = [failure, 0]; ; ) {
      const found = await this.firstAlike(simplerInputs(this.domain, best.args), failure, from);
      if (!found && from === 0) return best;
      [best, from] = found ? [found.failure, found.place] : [best, 0];
    }
  }

  /** The first inputs, where a smaller failure may lie that no series of steps leads to. */
  private *sweep(best: Args, known: number): Generator<Args> {
    const [size, weight] = [sizeOfArgs(this.domain, best), weightOf(best)];
    let place = 0;
    for (const args of weight > 16 ? [] : firstInputs(this.domain, SWEEP.inputs)) {
      if (sizeOfArgs(this.domain, args) >= size) return;
      if (place++ >= known && weightOf(args) <= weight) yield args;
    }
  }

  private async firstAlike(inputs: Iterator<Args>, { verdict }: Failure, from = 0) {
    let place = -1;
    const nextBatch = (): (Case & { place: number; key: string })[] => {
      const batch = [];
      const until = performance.now() + BATCH.milliseconds;
      for (let weight = 0; batch.length < (this.singly ? 1 : BATCH.cases) && weight < BATCH.weight; ) {
        if (batch.length > 0 ? performance.now() > until : !this.hasTime()) break;
        const { done, value: args } = inputs.next();
        if (done) break;
        if (++place < from) continue;
        const key = JSON.stringify(args);
        const found = this.tried.has(key) ? undefined : this.oracle.caseFor(args);
        if (!found) continue;
        batch.push({ ...found, place, key });
        weight += key.length;
      }
      return batch;
    };
    for (let batch = this.guard(nextBatch); batch.length > 0 && this.hasTime(); ) {
      const failure = await firstFailure(this.runner, batch, this.hasTime);
      const done = batch.splice(0, failure ? failure.index + 1 : batch.length);
      for (const { key } of done) if (key.length < 10_000) this.tried.add(key);
      if (failure?.verdict === verdict) return { failure, place: done[failure.index].place };
      if (batch.length === 0) batch = this.guard(nextBatch);
    }
    return undefined;
  }
}
