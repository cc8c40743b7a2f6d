/** The value of an SMT-LIB term, by the standard's definitions. */
export function evaluate(smt, values) {
  const mod = (a, b) => (b === 0 ? Number.NaN : ((a % b) + Math.abs(b)) % Math.abs(b));
  const chain =
    (holds) =>
    (...all) =>
      all.slice(1).every((x, i) => holds(all[i], x));
  const operators = {
    '+': (...all) => all.reduce((a, b) => a + b),
    '-': (a, ...rest) => (rest.length > 0 ? rest.reduce((x, y) => x - y, a) : -a),
    '*': (a, b) => a * b,
    '=': (a, b) => a === b,
    '<': chain((a, b) => a < b),
    '<=': chain((a, b) => a <= b),
    '=>': (a, b) => !a || b,
    mod,
    div: (a, b) => (a - mod(a, b)) / b,
    ite: (test, a, b) => (test ? a : b),
    not: (a) => !a,
    and: (...all) => all.every(Boolean),
    or: (...all) => all.some(Boolean),
    xor: (...all) => all.reduce((a, b) => a !== b),
  };
  const tokens = smt.match(/[()]|[^\s()]+/g).reverse();
  const read = () => {
    const token = tokens.pop();
    if (token !== '(') return values[token] ?? JSON.parse(token);
    const [operator, args] = [operators[tokens.pop()], []];
    while (tokens.at(-1) !== ')') args.push(read());
    tokens.pop();
    return operator(...args);
  };
  return read();
}
