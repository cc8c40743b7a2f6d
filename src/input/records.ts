// Cuts lines into records. A record is a line, a value that is spread over several, or an item of a JSON array.
import { grouped } from '../common/text.js';
import { startsPart } from './pasted.js';

export const MAX_RECORD = 50_000_000;
export const TOO_LONG = `A case may have at most ${grouped(MAX_RECORD)} characters.`;

export interface RecordSink {
  record(text: string, line: number): void;
  unreadable(message: string, line: number): void;
}

/** Follows brackets and double quotes through a text that comes in pieces. */
class Brackets {
  depth = 0;
  private quoted = false;
  private escaped = false;

  /** Returns false for a character inside quotes. */
  step(character: string): boolean {
    if (this.escaped) this.escaped = false;
    else if (character === '"') this.quoted = !this.quoted;
    else if (this.quoted) this.escaped = character === '\\';
    else if (character === '[' || character === '{') this.depth++;
    else if (character === ']' || character === '}') this.depth--;
    return !this.quoted;
  }
}

export class Records {
  private text = '';
  private firstLine = 0;
  private brackets = new Brackets();
  private expectsMore = false;
  private inArray = false;

  constructor(
    private readonly sink: RecordSink,
    /** Whether an array of plain values is a list of cases. It is not when a case can itself be a list. */
    private readonly plainArrays: boolean,
    /** Whether a bare value may start with a bracket, so that the items of an array must be in quotes. */
    private readonly bareBrackets = false,
  ) {}

  get idle(): boolean {
    return !this.inArray && this.text === '';
  }

  /** Whether this start of a line belongs to an array of cases, which can be read before the line is complete. */
  streams(text: string): boolean {
    return this.inArray || (this.idle && this.opensArray(text));
  }

  private opensArray(text: string): boolean {
    if (!this.plainArrays) return /^\s*\[\s*\{/.test(text);
    return (this.bareBrackets ? /^\s*\[\s*["'{]/ : /^\s*\[\s*[^\s\]]/).test(text);
  }

  add(text: string, line: number): void {
    if (this.inArray) this.addToArray(text, line);
    else if (this.opensArray(this.text.length < 80 ? this.text + text : '')) {
      const items = (this.text + text).replace('[', '');
      this.reset();
      this.inArray = true;
      this.addToArray(items, line);
    } else if (this.text === '' && !/[[{]/.test(text)) this.sink.record(text, line);
    else if (this.text === '' || this.goesOn(text)) this.extend(text, line);
    else {
      // A bracket was left open by mistake. That spoils one case, not the rest of the file.
      this.flush();
      this.add(text, line);
    }
  }

  private goesOn(text: string): boolean {
    return this.expectsMore ? !startsPart(text) : /^\s*(?:[\]},:]|$)/.test(text);
  }

  private extend(text: string, line: number): void {
    if (this.text === '') this.firstLine = line;
    this.text += this.text === '' ? text : `\n${text}`;
    for (let i = 0; i < text.length; i++) this.brackets.step(text[i]);
    const last = text.trimEnd().at(-1);
    if (last) this.expectsMore = '[{,:'.includes(last);
    if (this.brackets.depth <= 0 || this.text.length > MAX_RECORD) this.flush();
  }

  private addToArray(text: string, line: number): void {
    let from = 0;
    const keep = (to: number): void => {
      if (this.text === '') this.firstLine = line;
      if (this.text.length <= MAX_RECORD)
        this.text += this.text === '' ? text.slice(from, to).trimStart() : text.slice(from, to);
      from = to + 1;
    };
    for (let i = 0; i < text.length; i++) {
      if (!this.brackets.step(text[i])) continue;
      const closed = this.brackets.depth < 0;
      if (!closed && (text[i] !== ',' || this.brackets.depth > 0)) continue;
      keep(i);
      this.flush();
      if (closed) {
        this.inArray = false;
        if (text.slice(from).trim()) this.sink.record(text.slice(from), line);
        return;
      }
    }
    keep(text.length);
  }

  /** Marks the end of a line, which inside an array is white space. */
  endLine(): void {
    if (this.inArray && this.text !== '') this.text += '\n';
  }

  private reset(): void {
    this.text = '';
    this.brackets = new Brackets();
  }

  private flush(): void {
    const { text, firstLine } = this;
    this.reset();
    if (text.length > MAX_RECORD) this.sink.unreadable(TOO_LONG, firstLine);
    else if (text !== '') this.sink.record(text, firstLine);
  }

  end(line: number): void {
    this.flush();
    if (this.inArray) this.sink.unreadable('The array of cases is never closed with "]".', line);
  }
}
