// Conditions that can be put together and negated, and that print as a person would write them.

enum Binding {
  Choice,
  Or,
  And,
  Atom,
}

export interface Formula {
  /** How complicated it is. The search looks for the lowest. */
  readonly cost: number;
  write(negated: boolean): readonly [code: string, binding: Binding];
}

export const codeOf = (formula: Formula): string => formula.write(false)[0];

export const atom = (cost: number, yes: string, no = `!${yes}`): Formula => ({
  cost,
  write: (negated) => [negated ? no : yes, Binding.Atom],
});

export const ALWAYS = atom(0, 'true', 'false');
export const NEVER = atom(0, 'false', 'true');

export function negation(formula: Formula): Formula {
  if (formula === ALWAYS || formula === NEVER) return formula === ALWAYS ? NEVER : ALWAYS;
  return { ...formula, write: (negated) => formula.write(!negated) };
}

const bracketed = ([code, binding]: ReturnType<Formula['write']>, needs: (binding: Binding) => boolean): string =>
  needs(binding) ? `(${code})` : code;

function junction(isAnd: boolean, all: readonly Formula[]): Formula {
  const [neutral, decisive] = isAnd ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
  const parts = all.filter((part) => part !== neutral);
  if (parts.includes(decisive)) return decisive;
  if (parts.length < 2) return parts[0] ?? neutral;
  return {
    cost: parts.reduce((total, { cost }) => total + cost + 1, -1),
    write(negated) {
      const own = isAnd === negated ? Binding.Or : Binding.And;
      const codes = parts.map((part) =>
        bracketed(part.write(negated), (binding) => binding !== own && binding !== Binding.Atom),
      );
      return [codes.join(own === Binding.And ? ' && ' : ' || '), own];
    },
  };
}

export const allOf = (...parts: Formula[]): Formula => junction(true, parts);
export const anyOf = (...parts: Formula[]): Formula => junction(false, parts);

export function choice(test: Formula, yes: Formula, no: Formula): Formula {
  if (yes === ALWAYS || yes === NEVER) return yes === ALWAYS ? anyOf(test, no) : allOf(negation(test), no);
  if (no === ALWAYS || no === NEVER) return no === ALWAYS ? anyOf(negation(test), yes) : allOf(test, yes);
  const nested = (binding: Binding): boolean => binding === Binding.Choice;
  return {
    cost: test.cost + yes.cost + no.cost + 1,
    write: (negated) => [
      `${bracketed(test.write(false), nested)} ? ${bracketed(yes.write(negated), nested)} : ${no.write(negated)[0]}`,
      Binding.Choice,
    ],
  };
}

/** A larger constant costs a little more. */
export const costOf = (constant: number): number => (Math.abs(constant) <= 2 ? 0 : Math.log2(Math.abs(constant)) / 4);

/** The term is one of these values. */
export function among(code: string, cost: number, values: readonly number[]): Formula {
  if (values.length === 0) return NEVER;
  const total = values.reduce((sum, value) => sum + 1 + costOf(value), cost);
  if (values.length > 1) return atom(total + 0.5, `[${values.join(', ')}].includes(${code})`);
  return atom(total, `${code} === ${values[0]}`, `${code} !== ${values[0]}`);
}
