// The flags that limit a search.
import { grouped, plural } from '../common/text.js';
import { DEFAULT_LIMITS } from '../engine/meter.js';
import type { SolveOptions } from '../solve/solver.js';
import { type Call, numberFlag } from './arguments.js';
import { report } from './errors.js';
import { showProgress } from './terminal.js';
import { watch } from './watchdog.js';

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

/** Starts the watchdog with the limits of this call. */
export function watchCall(call: Call, usual = DEFAULT_LIMITS.maxSeconds): number {
  const seconds = numberFlag(call, 'seconds') ?? numberFlag(call, 'max-seconds') ?? usual;
  watch(seconds, numberFlag(call, 'max-memory'), report);
  return seconds;
}
