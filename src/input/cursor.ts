import { grouped } from '../common/text.js';
import { showCharacter } from '../domain/types/string.js';
import { WhowinsError } from '../rules/errors.js';

/** A place in the text of one case. */
export class Cursor {
  at = 0;

  constructor(readonly text: string) {}

  /** Moves past the sticky pattern if it matches here. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  skipSpace(): void {
    this.take(/\s*/y);
  }

  get done(): boolean {
    return this.peek(/\s*$/y) !== null;
  }

  fail(cause: string, advice = '', at = this.at): never {
    throw new WhowinsError('BAD_INPUT', `${cause} at position ${grouped(at + 1)}.${advice && ` ${advice}`}`);
  }

  expected(what: string, advice = ''): never {
    this.skipSpace();
    const word = this.peek(/[A-Za-z]{2,20}|\d{1,20}/y);
    const found = word ? `"${word[0]}"` : showCharacter(this.text, this.at);
    return this.fail(`Expected ${what}, but ${this.done ? 'the text ends' : `found ${found}`}`, advice);
  }
}
