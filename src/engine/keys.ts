// Positions as 32-bit words, on a stack. Encoding a position also checks it and takes a snapshot of it, so rules may
// reuse or change their objects afterwards.
//
// A key starts with a header. A header that is not negative is the whole key: an index into a dense table. A negative
// one holds a kind and a length, and words follow it.
import { show } from '../common/text.js';
import { isPlainObject, MAX_DEPTH, notAPosition, tooDeep } from '../rules/referee.js';
import type { Position } from '../rules/types.js';
import { LimitError, type Meter } from './meter.js';
import { type Numbering, numberingFor } from './numbering.js';

const BYTES = 0b100 << 29; // an array of integers from 0 to 255, four to a word
const LATIN = 0b101 << 29; // a string of character codes up to 255, four to a word
const TREE = 0b110 << 29; // anything else, as tagged words
const KIND = 0b111 << 29;

enum Tag {
  Small,
  Double,
  Text,
  List,
  Record,
  Constant,
  Big,
}
const CONSTANTS = [null, false, true];

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** The number of words in the key that has this header. */
export function keyLength(header: number): number {
  if (header >= 0) return 1;
  const length = header & ~KIND;
  return 1 + ((header & KIND) === TREE ? length : (length + 3) >> 2);
}

export class KeyStack {
  words = new Int32Array(0);
  top = 0;
  /** The first position decides what is indexed densely. */
  private numbering?: Numbering;
  private readonly shapes: string[][] = [];
  private readonly shapeIds = new Map<string, number>();
  private lastShape = { names: [] as string[], id: -1 };
  private cursor = 0;

  constructor(
    private readonly meter: Meter,
    /** The letters that the game's input declares. */
    private readonly alphabet = '',
  ) {}

  /** The position's place in a dense table, or -1 if it has none. */
  denseIndex(position: unknown): number {
    return (this.numbering ?? this.numberingFrom(position)).indexOf(position);
  }

  numberingFrom(position: unknown): Numbering {
    this.numbering ??= numberingFor(position, this.alphabet);
    return this.numbering;
  }

  /** Encodes a position at the top of the stack and returns where it starts. */
  push(position: unknown, index = this.denseIndex(position)): number {
    const at = this.top;
    this.reserve(1);
    if (index >= 0) {
      this.words[this.top++] = index;
      return at;
    }
    if (typeof position === 'string' && this.pushLatin(position)) return at;
    if (Array.isArray(position) && this.pushBytes(position)) return at;
    this.top++;
    this.pushTree(position, 0);
    this.words[at] = TREE | (this.top - at - 1);
    return at;
  }

  private reserve(count: number): void {
    if (this.top + count > this.words.length) this.words = this.meter.grown(this.words, this.top + count);
  }

  private pushBytes(items: unknown[]): boolean {
    const { length } = items;
    this.reserve(2 + (length >> 2));
    const { words } = this;
    let to = this.top + 1;
    let word = 0;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      if (typeof item !== 'number' || (item & 255) !== item) return false;
      word |= item << (i << 3);
      if ((i & 3) === 3) {
        words[to++] = word;
        word = 0;
      }
    }
    if (length & 3) words[to++] = word;
    words[this.top] = BYTES | length;
    this.top = to;
    return true;
  }

  private pushLatin(text: string): boolean {
    const { length } = text;
    this.reserve(2 + (length >> 2));
    const { words } = this;
    let to = this.top + 1;
    let word = 0;
    let all = 0;
    for (let i = 0; i < length; i++) {
      const code = text.charCodeAt(i);
      all |= code;
      word |= code << (i << 3);
      if ((i & 3) === 3) {
        words[to++] = word;
        word = 0;
      }
    }
    if (all > 255) return false;
    if (length & 3) words[to++] = word;
    words[this.top] = LATIN | length;
    this.top = to;
    return true;
  }

  private put(word: number): void {
    this.reserve(1);
    this.words[this.top++] = word;
  }

  private pushTree(value: unknown, depth: number): void {
    if (typeof value === 'number') this.pushNumber(value);
    else if (typeof value === 'string' || typeof value === 'bigint') {
      const text = String(value);
      this.put((text.length << 3) | (typeof value === 'string' ? Tag.Text : Tag.Big));
      for (let i = 0; i < text.length; i += 2) this.put(text.charCodeAt(i) | (text.charCodeAt(i + 1) << 16));
    } else if (typeof value === 'boolean' || value === null) this.put((CONSTANTS.indexOf(value) << 3) | Tag.Constant);
    else if (depth > MAX_DEPTH) throw tooDeep();
    else if (Array.isArray(value)) {
      this.put((value.length << 3) | Tag.List);
      for (let i = 0; i < value.length; i++) this.pushTree(value[i], depth + 1);
    } else if (isPlainObject(value)) {
      const shape = this.shapeOf(Object.keys(value));
      this.put((shape << 3) | Tag.Record);
      for (const name of this.shapes[shape]) this.pushTree(value[name], depth + 1);
    } else throw notAPosition(value);
  }

  private pushNumber(value: number): void {
    if ((value << 3) >> 3 === value) {
      this.put((value << 3) | Tag.Small);
      return;
    }
    if (Number.isNaN(value)) throw notAPosition(value);
    if (Number.isFinite(value) && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      throw new LimitError(`Play reached ${show(value)}. Past 2^53, JavaScript numbers are no longer exact.`);
    }
    double[0] = value;
    this.put(Tag.Double);
    this.put(halves[0]);
    this.put(halves[1]);
  }

  /** The number of a list of member names. Their order counts, since rules can see it. */
  private shapeOf(names: string[]): number {
    const last = this.lastShape;
    if (last.id >= 0 && names.length === last.names.length && names.every((name, i) => name === last.names[i])) {
      return last.id;
    }
    const label = JSON.stringify(names);
    const id = this.shapeIds.get(label) ?? this.shapes.push(names) - 1;
    this.shapeIds.set(label, id);
    this.lastShape = { names, id };
    return id;
  }

  /** A fresh copy of the position whose key starts at `at`. */
  read(at: number): Position {
    const header = this.words[at];
    if (header >= 0) return (this.numbering as Numbering).positionAt(header);
    if ((header & KIND) === TREE) {
      this.cursor = at + 1;
      return this.readTree();
    }
    const { words } = this;
    const length = header & ~KIND;
    this.meter.spend(length);
    const items: number[] = [];
    for (let i = 0; i < length; i++) items.push((words[at + 1 + (i >> 2)] >>> (i << 3)) & 255);
    return (header & KIND) === BYTES ? items : textOf(items);
  }

  private readTree(): Position {
    const word = this.words[this.cursor++];
    const count = word >> 3;
    switch (word & 7) {
      case Tag.Small:
        return count;
      case Tag.Double:
        halves[0] = this.words[this.cursor++];
        halves[1] = this.words[this.cursor++];
        return double[0];
      case Tag.Constant:
        return CONSTANTS[count];
      case Tag.List: {
        const items: Position[] = [];
        for (let i = 0; i < count; i++) items.push(this.readTree());
        return items;
      }
      case Tag.Record: {
        const record: Record<string, Position> = {};
        for (const name of this.shapes[count]) record[name] = this.readTree();
        return record;
      }
      default: {
        const codes: number[] = [];
        for (let i = 0; i < count; i++) codes.push((this.words[this.cursor + (i >> 1)] >>> (i << 4)) & 0xffff);
        this.cursor += (count + 1) >> 1;
        return (word & 7) === Tag.Big ? BigInt(textOf(codes)) : textOf(codes);
      }
    }
  }

  /** A rough size of the position whose key starts at `at`. It only steers the order of search. */
  weight(at: number): number {
    const { words } = this;
    const header = words[at];
    if (header >= 0) return (this.numbering as Numbering).weight(header);
    let total = 0;
    for (let i = at + keyLength(header) - 1; i > at; i--) {
      const word = words[i];
      if ((header & KIND) === TREE) total += 8 + Math.abs(word);
      else total += 1 + (word & 255) + ((word >> 8) & 255) + ((word >> 16) & 255) + (word >>> 24);
    }
    return total;
  }
}

/** In slices, because a call takes a limited number of arguments. */
function textOf(codes: number[]): string {
  const SLICE = 8192;
  if (codes.length <= SLICE) return String.fromCharCode(...codes);
  let text = '';
  for (let i = 0; i < codes.length; i += SLICE) text += String.fromCharCode(...codes.slice(i, i + SLICE));
  return text;
}
