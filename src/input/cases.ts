// Puts records together into cases.
import { listed, plural } from '../common/text.js';
import { checkArgs } from '../domain/validate.js';
import { hasCode } from '../rules/errors.js';
import type { Args, Domain, Value } from '../rules/types.js';
import { Cursor } from './cursor.js';
import { atName, atObject, type Field, namesIn, readHeader, readNamed, readObject, readPlain } from './fields.js';
import { examplesIn, Pasted } from './pasted.js';
import type { RecordSink } from './records.js';
import type { Note } from './value.js';

export interface CaseSink {
  accept(args: Args, line: number): void;
  reject(message: string, line: number): void;
  note(message: string, line: number): void;
}

function formOf(text: string): 'object' | 'named' | 'plain' {
  const cursor = new Cursor(text);
  return atObject(cursor) ? 'object' : atName(cursor) ? 'named' : 'plain';
}

export class Cases implements RecordSink {
  private readonly names: string[];
  private order: string[];
  private started = false;
  private readonly pasted: Pasted;
  /** The case being put together. */
  private readonly values = new Map<string, Value | undefined>();
  private firstLine = 0;
  private problem?: { message: string; line: number };
  private awaited?: string;
  /** A lone capitalised word waits for the next line, which shows whether it is a label or a value. */
  private held?: { text: string; line: number };
  /** The numbers on the line before, if it had just a few. */
  private lastNumbers: number[] = [];

  constructor(
    private readonly domain: Domain,
    private readonly sink: CaseSink,
  ) {
    this.names = Object.keys(domain.input);
    this.order = this.names;
    const takesWords = Object.values(domain.input).some(({ type }) => type === 'string');
    this.pasted = new Pasted(this.names, takesWords);
  }

  /** Whether a plain value on the next line would be a whole case. */
  get idle(): boolean {
    return this.values.size === 0 && !this.awaited && !this.held && this.pasted.expectsCase;
  }

  record(text: string, line: number): void {
    const { held } = this;
    if (held && !text.trim()) return;
    this.held = undefined;
    if (held) this.read(held.text, held.line, text);
    if (/^\s*Input\s*$/.test(text)) this.held = { text, line };
    else for (const example of examplesIn(text)) this.read(example, line, '');
  }

  unreadable(message: string, line: number): void {
    this.end();
    this.sink.reject(message, line);
  }

  end(): void {
    const { held } = this;
    this.held = undefined;
    if (held) this.read(held.text, held.line, '');
    this.finish();
  }

  private read(whole: string, line: number, next: string): void {
    const { pasted } = this;
    const { labels } = pasted;
    const text = pasted.strip(whole, next);
    if (pasted.labels > labels) this.finish();
    const note: Note = (message) => this.sink.note(message, line);
    if (pasted.guessing && this.isCase(whole)) {
      note('This line was passed over as part of an explanation. If it is a case, put "Input:" before it.');
    }
    if (text === undefined || this.isHeader(text)) return;
    if (this.headed && /^[\s,;]*$/.test(text)) return;
    if (pasted.excuses(text) && !this.isCase(text)) {
      pasted.resume('more');
      return;
    }
    if (pasted.inDoubt) {
      note('This line follows an explanation, and was read as a case. If it is part of the explanation, remove it.');
      pasted.resume('cases');
    }
    const form = formOf(text);
    const named = form === 'named' ? namesIn(text, this.names) : [];
    const repeats = named.some((name) => name && this.values.has(name));
    if (form === 'object' || repeats || (form === 'named' && this.awaited)) this.finish();
    const wanted = this.awaited ? [this.awaited] : this.order.filter((name) => !this.values.has(name));
    try {
      const fields = this.fieldsOf(text, wanted, note);
      if (form === 'plain') this.watchForDoubt(text, fields, note);
      this.take(fields, line);
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT')) throw error;
      // The line is whole, so the fault is that of the case before it, which is short of values.
      if (this.values.size > 0 && this.isCase(text)) {
        this.finish();
        this.take(this.fieldsOf(text, this.order, note), line);
        return;
      }
      this.problem ??= { message: error.message, line };
      // Bad values take just their own places, so that the values on the next lines stay with their own case.
      const isLone = form === 'plain' && (/^\s*\[/.test(text) || !/\S[\s,;]+\S/.test(text));
      const free = wanted.filter((name) => !named.includes(name));
      const spoilt = form === 'named' ? named.flatMap((name) => name ?? free.shift() ?? []) : this.names;
      this.take(
        (isLone ? wanted.slice(0, 1) : spoilt).map((name) => [name, '']),
        line,
      );
    }
    if (this.headed && form === 'plain') this.finish();
  }

  /** Whether there was a header, under which each line is a whole case. */
  private get headed(): boolean {
    return this.order !== this.names;
  }

  private fieldsOf(text: string, wanted: readonly string[], note: Note): Field[] {
    const cursor = new Cursor(text);
    const form = formOf(text);
    if (form === 'named') return readNamed(cursor, this.domain, note);
    if (form === 'plain') return readPlain(cursor, this.domain, wanted, note, this.headed);
    const fields = readObject(cursor, this.domain, note);
    if (!cursor.take(/\s*(?:,\s*)?$/y)) cursor.expected('the end of the line');
    return fields;
  }

  /** Whether the line is by itself a valid case. After an explanation, a sentence never counts as a string. */
  isCase(text: string): boolean {
    try {
      const values = new Map(this.fieldsOf(text, this.order, () => {}));
      const args = checkArgs(
        this.domain,
        this.names.map((name) => values.get(name)),
      );
      return this.pasted.expectsCase || args[0] !== text.trim() || !/\s/.test(args[0]);
    } catch (error) {
      if (hasCode(error, 'BAD_INPUT')) return false;
      throw error;
    }
  }

  /** A first line that names the inputs, as in a file from a spreadsheet. It gives the order of plain values. */
  private isHeader(text: string): boolean {
    const { names, started } = this;
    this.started = true;
    if (started || (names.length === 1 && this.domain.input[names[0]].type === 'string')) return false;
    this.order = readHeader(text, names) ?? names;
    return this.headed;
  }

  /** Says how a line was read where a contest file or a spreadsheet would mean something else by it. */
  private watchForDoubt(text: string, fields: Field[], note: Note): void {
    if (this.headed && this.names.length === 1 && typeof fields[0][1] === 'number' && /^[^"]*\d,\d/.test(text))
      note('The header has one column, so a comma was taken to group digits.');
    if (!fields.some(([, value]) => Array.isArray(value)) && this.values.size > 0) return;
    const numbers = text.length < 1e6 && /^[-\d\s]+$/.test(text) ? text.trim().split(/\s+/).map(Number) : [];
    const wasCase = this.values.size === 0 && fields.some(([, value]) => Array.isArray(value));
    if (wasCase && numbers.length > 1 && this.lastNumbers.includes(numbers.length)) {
      note(
        'The line before holds the length of this one, as in a contest file, but each was read as a case. Leave lengths out, or give --format.',
      );
    }
    this.lastNumbers = numbers.length <= this.names.length ? numbers : [];
  }

  private take(fields: readonly Field[], line: number): void {
    if (this.values.size === 0 && !this.awaited) this.firstLine = line;
    this.awaited = undefined;
    for (const [name, value] of fields) {
      if (value === undefined) this.awaited = name;
      else this.values.set(name, value);
    }
    if (this.values.size === this.names.length) this.finish();
  }

  private finish(): void {
    const { names, values, problem, firstLine } = this;
    if (values.size === 0 && !this.awaited) return;
    const missing = names.filter((name) => !values.has(name));
    const given = names.map((name) => values.get(name));
    values.clear();
    this.problem = this.awaited = undefined;
    if (problem) this.sink.reject(problem.message, problem.line);
    else if (missing.length > 0) {
      const takes = `this game takes ${plural(names.length, 'input')}, ${listed(names)}`;
      this.sink.reject(`There is no value for ${listed(missing)}; ${takes}.`, firstLine);
    } else this.check(given, firstLine);
  }

  private check(values: unknown[], line: number): void {
    let args: Args;
    try {
      args = checkArgs(this.domain, values);
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT')) throw error;
      this.sink.reject(error.message, line);
      return;
    }
    this.sink.accept(args, line);
  }
}
