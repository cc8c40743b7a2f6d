import { grouped, plural } from '../common/text.js';
import { WhowinsError } from '../rules/errors.js';

/** Limits on one question. Memory counts the engine's tables, which a batch of questions shares. */
export interface Limits {
  readonly maxPositions: number;
  readonly maxMoves: number;
  /** In megabytes. */
  readonly maxMemory: number;
  readonly maxSeconds: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxPositions: 100_000_000,
  maxMoves: 2_000_000_000,
  maxMemory: 2048,
  maxSeconds: 30,
};

export interface Progress {
  readonly positions: number;
  readonly moves: number;
  readonly seconds: number;
}

export interface SearchOptions extends Partial<Limits> {
  /** Called about five times a second during long work. */
  readonly onProgress?: (progress: Progress) => void;
}

const UNITS: Record<keyof Limits, string> = {
  maxPositions: 'position',
  maxMoves: 'move',
  maxMemory: 'megabyte',
  maxSeconds: 'second',
};

export class LimitError extends WhowinsError {
  constructor(
    message: string,
    /** The limit to raise, if raising one would help. */
    readonly limit?: keyof Limits,
  ) {
    super('LIMIT_REACHED', message);
  }
}

type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;
type ColumnType<T extends Column> = { new (length: number): T; readonly BYTES_PER_ELEMENT: number };

const CHECK_EVERY = 16_384;
/** A position costs as much as this many moves, so that the clock is read often even when `moves` is slow. */
const POSITION_COST = 512;

/** Counts work and memory, and throws before either passes its limit. */
export class Meter {
  positions = 0;
  moves = 0;
  bytes = 0;
  private limits: Limits;
  /** Not from `performance`, which Node takes two milliseconds to load. */
  private began = Date.now();
  private reported = 0;
  private credit = 0;

  constructor(private readonly options: SearchOptions) {
    const { maxPositions, maxMoves, maxMemory, maxSeconds } = options;
    this.limits = {
      maxPositions: maxPositions ?? DEFAULT_LIMITS.maxPositions,
      maxMoves: maxMoves ?? DEFAULT_LIMITS.maxMoves,
      maxMemory: maxMemory ?? DEFAULT_LIMITS.maxMemory,
      maxSeconds: maxSeconds ?? DEFAULT_LIMITS.maxSeconds,
    };
  }

  /** Starts on a new question. */
  restart(): void {
    this.positions = this.moves = this.reported = this.credit = 0;
    this.began = Date.now();
  }

  /** Runs a job as a question of its own, under limits that are no looser than the present ones. */
  narrowed<T>(tighter: Partial<Limits>, job: () => T): T {
    const { limits, positions, moves, began } = this;
    const entries = Object.entries(limits).map(([key, most]) => [
      key,
      Math.min(most, tighter[key as keyof Limits] ?? most),
    ]);
    this.limits = Object.fromEntries(entries);
    this.restart();
    try {
      return job();
    } finally {
      Object.assign(this, { limits, positions, moves, began, credit: 0 });
    }
  }

  countPosition(): void {
    if (this.positions >= this.limits.maxPositions) throw this.stop('maxPositions');
    this.positions++;
    this.spend(POSITION_COST);
  }

  countMove(): void {
    this.moves++;
    if (--this.credit < 0) this.check();
  }

  /** Accounts for other work, in units of about one move, so that the clock is read in time. */
  spend(work: number): void {
    this.credit -= work;
    if (this.credit < 0) this.check();
  }

  private check(): void {
    const { maxMoves, maxSeconds } = this.limits;
    if (this.moves > maxMoves) throw this.stop('maxMoves');
    const seconds = (Date.now() - this.began) / 1000;
    if (seconds > maxSeconds) throw this.stop('maxSeconds');
    this.credit = Math.min(CHECK_EVERY, maxMoves - this.moves);
    if (seconds - this.reported > 0.2) {
      this.reported = seconds;
      this.options.onProgress?.({ positions: this.positions, moves: this.moves, seconds });
    }
  }

  private stop(limit: keyof Limits): LimitError {
    const seconds = ((Date.now() - this.began) / 1000).toFixed(1);
    const work = `${plural(this.positions, 'position')} and ${plural(this.moves, 'move')} in ${seconds} s`;
    return new LimitError(`Stopped at the limit of ${plural(this.limits[limit], UNITS[limit])}, after ${work}.`, limit);
  }

  allocate<T extends Column>(Type: ColumnType<T>, length: number): T {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    if (this.bytes + bytes > this.limits.maxMemory * 2 ** 20) throw this.stop('maxMemory');
    try {
      if (length >= 2 ** 31) throw new RangeError();
      const column = new Type(length);
      this.bytes += bytes;
      return column;
    } catch {
      throw new LimitError(`No table can grow further, after ${grouped(this.positions)} positions.`);
    }
  }

  release(...columns: Column[]): void {
    for (const column of columns) this.bytes -= column.byteLength;
  }

  /** The column itself if it has room for `length` items, or else a longer copy that replaces it. */
  grown<T extends Column>(column: T, length: number): T {
    if (length <= column.length) return column;
    const longer = this.allocate(column.constructor as ColumnType<T>, Math.max(length, 2 * column.length, 256));
    longer.set(column);
    this.release(column);
    return longer;
  }
}
