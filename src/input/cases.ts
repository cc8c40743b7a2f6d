// Puts records together into cases.
import { hasCode } from '../rules/errors.js';
import { listed, plural } from '../rules/text.js';
import type { Args, Value } from '../rules/types.js';
import { checkArgs, type Domain } from '../rules/validate.js';
import { Cursor } from './cursor.js';
import { atName, atObject, type Field, readNamed, readObject, readPlain } from './fields.js';
import { Pasted } from './pasted.js';
import type { RecordSink } from './records.js';
import type { Note } from './value.js';

export interface CaseSink {
  accept(args: Args, line: number): void;
  reject(message: string, line: number): void;
  note(message: string, line: number): void;
}

export class Cases implements RecordSink {
  private readonly names: string[];
  private readonly pasted: Pasted;
  /** The case being put together. */
  private readonly values = new Map<string, Value | undefined>();
  private firstLine = 0;
  private problem?: { message: string; line: number };
  private awaited?: string;
  /** A lone capitalised word waits for the next line, which shows whether it is a label or a value. */
  private held?: { text: string; line: number };
  private lastLoneNumber = -1;

  constructor(
    private readonly domain: Domain,
    private readonly sink: CaseSink,
  ) {
    this.names = Object.keys(domain.input);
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
    else this.read(text, line, '');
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
    const text = this.pasted.strip(whole, next);
    if (text === undefined || this.isHeader(text, line)) return;
    const cursor = new Cursor(text);
    const isObject = atObject(cursor);
    const isNamed = !isObject && atName(cursor);
    const note: Note = (message) => this.sink.note(message, line);
    if (isObject) this.finish();
    const wanted = this.awaited ? [this.awaited] : this.names.filter((name) => !this.values.has(name));
    try {
      let fields: Field[];
      if (isObject) fields = readObject(cursor, this.domain, note);
      else if (isNamed) fields = readNamed(cursor, this.domain, note);
      else fields = readPlain(cursor, this.domain, wanted, note);
      if (isObject && !cursor.take(/\s*,?\s*$/y)) cursor.expected('the end of the line');
      if (this.pasted.excuses(text))
        checkArgs(
          this.domain,
          fields.map(([, value]) => value),
        );
      if (isNamed && (this.awaited || fields.some(([name]) => this.values.has(name)))) this.finish();
      if (!isNamed && !isObject) this.watchForLength(text, fields, note);
      this.take(fields, line);
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT')) throw error;
      if (this.pasted.excuses(text)) return;
      this.problem ??= { message: error.message, line };
      // A lone bad value takes one place, so that the values on the next lines stay with their own case.
      const isLone = !isObject && !isNamed && (/^\s*\[/.test(text) || !/\S[\s,;]+\S/.test(text));
      this.take(
        (isLone ? wanted.slice(0, 1) : this.names).map((name) => [name, '']),
        line,
      );
    }
  }

  /** A first line that names the inputs, as in a file from a spreadsheet. */
  private isHeader(text: string, line: number): boolean {
    if (line > 1 || text.length > 500 || this.domain.input[this.names[0]].type === 'string') return false;
    return text.match(/[^\s,;"]+/g)?.join() === this.names.join();
  }

  /** Contest files put a list's length on the line before it. Read as a list, that line would be a case. */
  private watchForLength(text: string, [[, value]]: Field[], note: Note): void {
    if (!Array.isArray(value)) return;
    if (value.length > 1 && value.length === this.lastLoneNumber && !text.includes('[')) {
      note('The line before equals the length of this list, but was read as a list too. Leave lengths out.');
    }
    this.lastLoneNumber = /^\s*\d+\s*$/.test(text) ? Number(text) : -1;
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
