// Tells the inputs in pasted examples from the headings, outputs and explanations around them.

const LABEL =
  /^\s*(?:[$>#]+\s+)?(?:\*\*|<(?:strong|b)>)?([A-Za-z][A-Za-z ]*?)(?: ?#?\d+)?(?:\*\*)?\s*([:：]|$)(?:\*\*|<\/(?:strong|b)>)?/;
const ROLES: readonly (readonly [RegExp, 'input' | 'heading' | 'output' | 'prose'])[] = [
  [/^(?:sample )?input$/i, 'input'],
  [/^(?:example|(?:test ?)?case)$/i, 'heading'],
  [/^(?:(?:sample |expected )?output|expected|stdout)$/i, 'output'],
  [/^(?:explanation|constraints|notes?|follow up)$/i, 'prose'],
];

/** Whether the line starts a part of an example, and so cannot go on with a value from the line before. */
export const startsPart = (text: string): boolean => /^[\s*#>]*(?:Example|Input|Output|Explanation)\b/.test(text);

/** Examples that were pasted onto one line, each by itself. */
export const examplesIn = (text: string): string[] =>
  startsPart(text) ? text.split(/(?<=\S)\s+(?=(?:Example \d+:\s*)?Input:)/) : [text];

export class Pasted {
  /** `prose` runs to the next blank line. The line after that, in `afterword`, is a case or the start of `more`. */
  private state: 'cases' | 'output' | 'prose' | 'afterword' | 'more' = 'cases';
  /** How many labels have been read. No case goes on past one. */
  labels = 0;
  private proseLines = 0;

  constructor(
    private readonly names: readonly string[],
    /** Whether a lone word such as "Input" could be a value of this game. */
    private readonly takesWords: boolean,
  ) {}

  /** Whether the next line is a case whatever it holds. */
  get expectsCase(): boolean {
    return this.state === 'cases';
  }

  /** Whether the next line starts a paragraph after an explanation, which may be more of it. */
  get inDoubt(): boolean {
    return this.state === 'afterword';
  }

  /** Whether the lines are being passed over on the guess that they are more explanation. */
  get guessing(): boolean {
    return this.state === 'more';
  }

  /** Settles what that paragraph is. */
  resume(state: 'cases' | 'more'): void {
    this.state = state;
  }

  /** Whether a line that cannot be read as a case is probably explanation. */
  excuses(text: string): boolean {
    return this.state === 'afterword' && /\S\s+\S|[.|:→]|->|^\s*[-=_*]{3}/.test(text);
  }

  /** The line with any label blanked out, or undefined if it holds no input. `next` is the line after it. */
  strip(text: string, next: string): string | undefined {
    if (/^(?:```\w*|<\/?pre>)?$/.test(text.trim())) {
      if (this.guessing || (this.state === 'prose' && this.proseLines > 0)) this.state = 'afterword';
      return undefined;
    }
    const label = LABEL.exec(text.slice(0, 80));
    const role = label && !this.names.includes(label[1]) && ROLES.find(([word]) => word.test(label[1]))?.[1];
    if (label && role && (label[2] || this.isBareLabel(label[0], next))) {
      this.labels++;
      const rest = text.slice(label[0].length);
      this.proseLines = rest.trim() ? 1 : 0;
      if (role === 'prose') this.state = 'prose';
      else this.state = role === 'output' && !rest.trim() ? 'output' : 'cases';
      if (role === 'prose' || role === 'output' || !rest.trim()) return undefined;
      // An example that was pasted onto one line has its output behind the input.
      const input = ' '.repeat(label[0].length) + rest.replace(/\s(?:\*\*)?Output:.*/s, '');
      return role === 'heading' ? this.strip(input, next) : input;
    }
    if (this.state === 'cases' || this.state === 'afterword') return text;
    if (this.state === 'output') this.state = 'cases';
    this.proseLines++;
    return undefined;
  }

  /** LeetCode's result panel writes "Input" and "Output" with no colon. */
  private isBareLabel(word: string, next: string): boolean {
    if (!this.takesWords || /[\d*#]/.test(word)) return true;
    return /^\s*[A-Z]/.test(word) && (this.labels > 0 || /^\s*\w+\s*=/.test(next));
  }
}
