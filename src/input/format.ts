// How a contest lays out a case, such as "n k; a[n]". One description serves to read cases and to write them.
import { didYouMean } from '../common/spelling.js';
import { listed, show } from '../common/text.js';
import { badUsage } from '../rules/errors.js';
import { levelsOf } from '../rules/shapes.js';
import type { Args, InputDeclaration, InputType, Value } from '../rules/types.js';

/** `factor` times the value of `name`, plus `offset`. Without a name it is a constant. */
export interface Size {
  readonly name?: string;
  readonly factor: number;
  readonly offset: number;
  readonly text: string;
}

export interface Field {
  readonly name: string;
  /** Absent for a name that is only a size. */
  readonly type?: InputType;
  /** One for each level of a list, and perhaps one for a string. Undefined where the length comes just before the items. */
  readonly sizes: readonly (Size | undefined)[];
  readonly endsLine: boolean;
}

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const FIELD = new RegExp(String.raw`[\s,]*(${NAME})((?:\s*\[[^\[\]]*\])*)([\s,]*(?:;[\s;]*|$))?`, 'uy');
const SIZE = new RegExp(`^(?:(?:([1-9]\\d*)\\*?)?(${NAME})(?:\\*([1-9]\\d*))?([-+]\\d+)?|(\\d+))$`, 'u');

export class Format {
  readonly fields: Field[] = [];

  /** Throws BAD_USAGE unless the text describes these inputs. */
  constructor(
    readonly text: string,
    readonly input: InputDeclaration,
  ) {
    for (let at = 0; at < text.length; at = FIELD.lastIndex) {
      FIELD.lastIndex = at;
      const [, name, brackets, end] =
        FIELD.exec(text) ?? this.fail(`cannot be read from ${show(text.slice(at).trim())} on`);
      const sizes = Array.from(brackets.matchAll(/\[(.*?)\]/gs), ([, inner]) => this.sizeOf(inner.replace(/\s/g, '')));
      this.add({
        name,
        type: Object.hasOwn(input, name) ? input[name] : undefined,
        sizes,
        endsLine: end !== undefined || FIELD.lastIndex === text.length,
      });
    }
    const missing = Object.keys(input).filter((name) => !this.fields.some((field) => field.name === name));
    if (missing.length > 0)
      this.fail(`leaves out ${listed(missing)}`, ` A format for this game is "${usualFormats(input)[0]}".`);
    const idle = this.fields.find(
      ({ name, type }) => !type && !this.fields.some(({ sizes }) => sizes.some((size) => size?.name === name)),
    );
    if (idle)
      this.fail(
        `has ${idle.name}, which is neither an input nor the size of one`,
        didYouMean(idle.name, Object.keys(input)),
      );
  }

  private fail(why: string, advice = ''): never {
    throw badUsage(`The format ${show(this.text, 80)} ${why}.${advice}`);
  }

  private sizeOf(text: string): Size | undefined {
    if (text === '') return undefined;
    const [, before, name, after, offset, constant] =
      SIZE.exec(text) ?? this.fail(`has the size ${show(text)}`, ' A size is a name, a number, or such as n-1 or 2*n.');
    const source = this.fields.find((field) => field.name === name);
    if (name && !source) this.fail(`uses the size ${name} before it is read`);
    if (source?.type && source.type.type !== 'int') this.fail(`uses ${name} as a size, but it is not an integer`);
    return { name, factor: Number(before ?? 1) * Number(after ?? 1), offset: Number(offset ?? constant ?? 0), text };
  }

  private add(field: Field): void {
    const { name, type, sizes } = field;
    const names = Object.keys(this.input);
    if (this.fields.some((other) => other.name === name)) this.fail(`has ${name} twice`);
    if (!type && sizes.length > 0)
      this.fail(`has a list ${name}, but the game takes ${listed(names)}`, didYouMean(name, names));
    const { depth, leaf } = levelsOf(type ?? { type: 'int' });
    if (sizes.length < depth || sizes.length > depth + Number(leaf.type === 'string'))
      this.fail(
        `gives ${name} ${sizes.length > depth ? 'too many' : 'too few'} sizes`,
        ` A format for this game is "${usualFormats(this.input)[0]}".`,
      );
    this.fields.push(field);
  }

  /** The value of each name, or undefined if the format cannot hold this case. */
  private valuesOf(args: Args): Map<string, Value> | undefined {
    const values = new Map<string, Value>(Object.keys(this.input).map((name, i) => [name, args[i]]));
    const fits = (value: Value, sizes: Field['sizes']): boolean => {
      if (typeof value !== 'object' && typeof value !== 'string') return true;
      const [size, ...inner] = sizes;
      if (typeof value === 'string' && (/\s/.test(value) || (value === '' && sizes.length === 0))) return false;
      const needed = size && (value.length - size.offset) / size.factor;
      if (size?.name && !values.has(size.name)) values.set(size.name, needed as number);
      if (size && (needed !== (size.name ? values.get(size.name) : 0) || !Number.isInteger(needed))) return false;
      return typeof value === 'string' || value.every((item) => fits(item, inner));
    };
    return this.fields.every(({ name, type, sizes }) => !type || fits(values.get(name) as Value, sizes))
      ? values
      : undefined;
  }

  /** Such as two lists of one length, where the format has one size for both. */
  canHold(args: Args): boolean {
    return this.valuesOf(args) !== undefined;
  }

  write(args: Args): string {
    const values = this.valuesOf(args);
    if (!values) throw new RangeError(`The format "${this.text}" cannot hold this case.`);
    const written = (value: Value, sizes: Field['sizes']): string => {
      const length = sizes.length > 0 && !sizes[0] ? `${(value as string).length} ` : '';
      if (typeof value !== 'object') return length + value;
      if (typeof value[0] !== 'object' && typeof value[0] !== 'string') return (length + value.join(' ')).trimEnd();
      return length.replace(' ', '\n') + value.map((item) => written(item, sizes.slice(1))).join('\n');
    };
    const texts = this.fields.map(({ name, sizes, endsLine }) => {
      const text = written(values.get(name) ?? 0, sizes);
      return text === '' && sizes.length > 1 ? '' : text + (endsLine ? '\n' : ' ');
    });
    return texts.join('');
  }
}

/** The ways in which contests most often lay out these inputs. */
export function usualFormats(input: InputDeclaration): string[] {
  const names = Object.keys(input);
  const numbers = names.filter((name) => input[name].type === 'int');
  const others = names.filter((name) => !numbers.includes(name));
  const free = [...'nmkqwhrc', ...names.map((name) => `${name}Size`)].filter((name) => !names.includes(name));
  const layout = (isShared: boolean, countsLetters: boolean): { sizes: string[]; lines: string[] } => {
    const sizes: string[] = [];
    const size = (isOuter: boolean): string =>
      isShared && isOuter && sizes.length > 0 ? sizes[0] : sizes[sizes.push(free[sizes.length]) - 1];
    const lines = others.map((name) => {
      const type = input[name];
      if (type.type === 'tree') return `${name}[${size(true)}-1][2]`;
      if (type.type === 'string') return countsLetters ? `${name}[${size(true)}]` : name;
      const rows = `${name}[${size(true)}]`;
      if (type.type !== 'list' || type.of.type === 'int') return rows;
      const { minLength, maxLength } = type.of;
      if (type.rectangular) return `${rows}[${size(false)}]${'[]'.repeat(Math.max(0, levelsOf(type).depth - 2))}`;
      if (type.of.type === 'list' && minLength && minLength === maxLength && levelsOf(type).depth === 2)
        return `${rows}[${minLength}]`;
      return rows + '[]'.repeat(levelsOf(type).depth - 1);
    });
    return { sizes, lines };
  };
  const texts = [layout(false, true), layout(true, true), layout(false, false)].flatMap(({ sizes, lines }) =>
    [
      [...sizes, ...numbers],
      [...numbers, ...sizes],
    ].map((head) => [head.join(' '), ...lines].filter(Boolean).join('; ')),
  );
  return [...new Set(texts)];
}
