// The flags that limit a search, and the watchdog that backs up the time limit.
import { grouped, plural } from '../common/text.js';
import { DEFAULT_LIMITS, LimitError } from '../engine/meter.js';
import type { Game } from '../rules/game.js';
import type { SolveOptions } from '../solve/solver.js';
import { type Call, numberFlag } from './arguments.js';
import { errnoOf, showProgress } from './terminal.js';

export const LIMIT_FLAGS = {
  'max-positions': {
    value: 'N',
    help: `positions to search for one case (default ${grouped(DEFAULT_LIMITS.maxPositions)})`,
  },
  'max-moves': { value: 'N', help: `moves to examine for one case (default ${grouped(DEFAULT_LIMITS.maxMoves)})` },
  'max-memory': { value: 'MB', help: `memory for the search's tables (default ${DEFAULT_LIMITS.maxMemory})` },
  'max-seconds': { value: 'S', help: `time for one case (default ${DEFAULT_LIMITS.maxSeconds})` },
};

export const SEARCH_FLAGS = {
  search: { help: 'ignore a built-in solution and search the rules' },
  full: { help: 'search the whole game, for the turns and the Grundy value' },
  ...LIMIT_FLAGS,
};

export function solveOptions(call: Call): SolveOptions {
  return {
    search: 'search' in call.flags,
    full: 'full' in call.flags,
    maxPositions: numberFlag(call, 'max-positions'),
    maxMoves: numberFlag(call, 'max-moves'),
    maxMemory: numberFlag(call, 'max-memory'),
    maxSeconds: numberFlag(call, 'max-seconds'),
    onProgress: ({ positions, moves, seconds }) =>
      showProgress(
        `Searching: ${plural(positions, 'position')}, ${plural(moves, 'move')}, ${seconds.toFixed(0)} s. Ctrl-C stops.`,
      ),
  };
}

/** Time that a job may take beyond its search: a line of play, rated moves, and the rest of a slice. */
const GRACE_SECONDS = 4;

/**
 * Runs synchronous work and breaks it off if it overruns. The engine reads the clock between calls to the rules, so it
 * cannot itself stop a call that never returns.
 */
export function watched<T>(seconds: number, job: () => T): T {
  const timeout = Math.min(Math.ceil((seconds + GRACE_SECONDS) * 1000), 2 ** 31 - 1);
  const slot = Symbol.for('whowins.job');
  Reflect.set(globalThis, slot, job);
  try {
    return process
      .getBuiltinModule('node:vm')
      .runInThisContext('globalThis[Symbol.for("whowins.job")]()', { timeout, displayErrors: false });
  } catch (error) {
    if (errnoOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const cause = 'inside one call to the rules, which is very slow or has an endless loop';
    throw new LimitError(`Stopped at the limit of ${plural(seconds, 'second')}, ${cause}.`, 'maxSeconds');
  }
}

/** Whether a game's rules will be searched. Built-in solutions always return. */
export const needsWatching = (game: Game, { search }: SolveOptions): boolean => !game.solution || Boolean(search);

export function guarded<T>(game: Game, options: SolveOptions, job: () => T): T {
  return needsWatching(game, options) ? watched(options.maxSeconds ?? DEFAULT_LIMITS.maxSeconds, job) : job();
}

/** Runs a job on each item, many under one watchdog, because starting one takes longer than a small case. */
export function guardedEach<T>(game: Game, options: SolveOptions, items: Iterable<T>, job: (item: T) => void): void {
  const iterator = items[Symbol.iterator]();
  const slice = (): boolean => {
    for (const began = performance.now(); performance.now() - began < 500; ) {
      const next = iterator.next();
      if (next.done) return false;
      job(next.value);
    }
    return true;
  };
  while (guarded(game, options, slice));
}
