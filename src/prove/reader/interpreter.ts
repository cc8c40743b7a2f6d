// Runs functions and statements on unknowns.
import type { AnyNode, ForOfStatement, ForStatement, Function as FunctionNode } from 'acorn';
import { add, and, FALSE, not, or, sub, type Term, TRUE, Unsupported, variable } from '../../expr/terms.js';
import { guardOf, strideOf } from './counter.js';
import { Expressions, unsupported } from './expressions.js';
import { Machine } from './machine.js';
import type { Module } from './module.js';
import { type Cell, Scope } from './scope.js';
import { hasVar, isFunction } from './syntax.js';
import { contentsOf, frozenCopy, intValue, type List, seal, UNDEFINED, type Use, type Value } from './values.js';

interface Loop {
  readonly counted: boolean;
  readonly breaks: Term[];
  readonly continues: Term[];
}

interface Frame {
  readonly depth: number;
  readonly returns: { guard: Term; value: Value }[];
  readonly yields?: List;
  readonly use?: Use;
  loop?: Loop;
}

/** A loop with constant bounds and at most so many rounds is run round by round. */
const MOST_ROUNDS = 12;

export class Interpreter extends Expressions {
  private frame: Frame = { depth: 0, returns: [] };
  private calls = 0;
  private invocations = 0;
  private readonly top: Scope;

  constructor(private readonly module: Module) {
    super(new Machine());
    this.top = new Scope((name) => this.constant(name));
  }

  /** Runs one of the user's functions. */
  run(fn: unknown, args: Value[]): Value {
    const { node, atTop } = this.module.locate(fn);
    const unknown = new Scope((name) => (this.module.declares(name) ? {} : undefined));
    return this.closure(node, atTop ? this.top : unknown).call(args, 'copied');
  }

  private constant(name: string): Cell | undefined {
    const node = this.module.declaration(name);
    if (!node) return undefined;
    if (this.calls++ > 20) throw new Unsupported('recursion');
    const { invocations } = this;
    const value = frozenCopy(this.evaluate(node, this.top));
    this.calls--;
    if (value.kind === 'list' || value.kind === 'record') this.module.checkUnchanged(name);
    // Such a function may keep state from one call to the next.
    if (
      !isFunction(node) &&
      this.invocations > invocations &&
      [...contentsOf(value)].some(({ kind }) => kind === 'function')
    )
      throw new Unsupported(`"${name}", a function made by a function`);
    return { value };
  }

  closure(node: FunctionNode, scope: Scope): Value & { kind: 'function' } {
    if (hasVar(node)) throw new Unsupported('"var" (use "let" or "const")');
    const arity = node.params.some(({ type }) => type === 'RestElement') ? Infinity : node.params.length;
    const own = scope.child();
    if (node.type === 'FunctionExpression' && node.id) own.declare(node.id.name, {});
    const call = (args: Value[], use?: Use): Value => {
      // A generator is run to its end at once. That is the same only if nothing that it can see changes meanwhile.
      const isAlone = scope === this.top && args.every(({ kind }) => !/list|record|function/.test(kind));
      if (node.generator && (!use || (use === 'stepped' && !isAlone)))
        throw new Unsupported('a generator that is not read at once (use yield* or [...] on its call)');
      return this.invoke(node, own, args, use);
    };
    return { kind: 'function', arity, call };
  }

  private invoke(node: FunctionNode, outside: Scope, args: Value[], use?: Use): Value {
    const { machine, frame } = this;
    const { outer, path } = machine;
    if (node.async) throw new Unsupported('an async function');
    if (this.calls++ > 20) throw new Unsupported('recursion');
    this.invocations++;
    machine.outer = and(outer, path);
    machine.path = TRUE;
    const own: Frame = {
      depth: machine.counters.length,
      returns: [],
      use,
      yields: node.generator ? machine.list() : undefined,
    };
    this.frame = own;
    const scope = outside.child();
    this.bindAll(node.params, args, scope, false);
    let result: Value | undefined;
    if (node.body.type === 'BlockStatement') this.execute(node.body, scope);
    else result = this.iterable(node.body, scope, use);
    if (machine.path !== FALSE) own.returns.push({ guard: machine.path, value: result ?? UNDEFINED });
    machine.path = TRUE;
    const merged = (): Value =>
      own.returns.reduceRight<Value | undefined>(
        (later, { guard, value }) => (later ? machine.choose(guard, value, later) : value),
        undefined,
      ) ?? UNDEFINED;
    if (own.yields && use !== 'copied' && own.returns.some(({ value }) => value !== UNDEFINED))
      throw new Unsupported('a generator that returns a value');
    result = own.yields ?? merged();
    Object.assign(machine, { outer, path });
    this.frame = frame;
    this.calls--;
    return result;
  }

  protected yielded(value: Value, all: boolean): void {
    const { machine } = this;
    const { yields, use } = this.frame;
    if (!yields) throw new Unsupported('a yield outside a generator');
    const give = (one: Value): void => {
      if (one.kind === 'list') machine.items(one);
      if (use !== 'copied') seal(one);
      machine.push(yields, frozenCopy(one));
    };
    if (all) machine.forEach(value, give);
    else give(value);
  }

  private execute(node: AnyNode, scope: Scope): void {
    const { machine, frame } = this;
    if (machine.path === FALSE) return;
    machine.step();
    switch (node.type) {
      case 'EmptyStatement':
      case 'FunctionDeclaration':
        return;
      case 'ExpressionStatement':
        if (node.expression.type === 'LogicalExpression') this.test(node.expression, scope);
        else this.evaluate(node.expression, scope);
        return;
      case 'BlockStatement':
        this.block(node.body, scope);
        return;
      case 'VariableDeclaration':
        if (node.kind !== 'let' && node.kind !== 'const') throw new Unsupported(`"${node.kind}"`);
        for (const { id, init } of node.declarations) {
          this.bind(id, init ? this.evaluate(init, scope) : UNDEFINED, scope, node.kind === 'const');
        }
        return;
      case 'IfStatement': {
        const test = this.test(node.test, scope);
        const before = machine.path;
        const starts = [and(before, test), and(before, not(test))];
        const ends = [node.consequent, node.alternate].map((branch, i) => {
          machine.path = starts[i];
          if (branch) this.execute(branch, scope);
          return machine.path;
        });
        machine.path = ends.every((end, i) => end.smt === starts[i].smt) ? before : or(...ends);
        return;
      }
      case 'ReturnStatement':
        if (machine.counters.length > frame.depth) throw new Unsupported('a return inside a counted loop');
        frame.returns.push({
          value: node.argument ? this.iterable(node.argument, scope, frame.yields ? undefined : frame.use) : UNDEFINED,
          guard: machine.path,
        });
        machine.path = FALSE;
        return;
      case 'BreakStatement':
      case 'ContinueStatement': {
        const { loop } = frame;
        const isBreak = node.type === 'BreakStatement';
        if (node.label || !loop) throw new Unsupported('a label');
        if (isBreak && loop.counted) throw new Unsupported('a break in a counted loop, other than as its first line');
        (isBreak ? loop.breaks : loop.continues).push(machine.path);
        machine.path = FALSE;
        return;
      }
      case 'ForOfStatement':
        this.forOf(node, scope);
        return;
      case 'ForStatement':
        if (!this.unrolled(node, scope)) this.counted(node, scope);
        return;
      default:
        throw unsupported(node);
    }
  }

  /** The scope of a block. Declarations hide outer names from its start, even those that are never reached. */
  private hoisted(statements: readonly AnyNode[], outside: Scope): Scope {
    const scope = outside.child();
    for (const statement of statements) {
      if (statement.type === 'FunctionDeclaration' && statement.id)
        scope.declare(statement.id.name, { value: this.closure(statement, scope) });
      if (statement.type !== 'VariableDeclaration') continue;
      for (const { id } of statement.declarations) if (id.type === 'Identifier') scope.declare(id.name, {});
    }
    return scope;
  }

  private block(statements: readonly AnyNode[], outside: Scope): void {
    const scope = this.hoisted(statements, outside);
    for (const statement of statements) this.execute(statement, scope);
  }

  /** Runs a loop's body once, and gives the conditions under which it goes on and under which it breaks. */
  private round(body: () => void, counted: boolean): { onward: Term; breaks: Term[] } {
    const { machine, frame } = this;
    const { loop: around } = frame;
    const start = machine.path;
    const returns = frame.returns.length;
    const loop: Loop = { counted, breaks: [], continues: [] };
    frame.loop = loop;
    body();
    frame.loop = around;
    const leaves = loop.breaks.length > 0 || frame.returns.length > returns;
    return { onward: leaves ? or(machine.path, ...loop.continues) : start, breaks: loop.breaks };
  }

  private forOf(node: ForOfStatement, scope: Scope): void {
    const { machine } = this;
    const { left } = node;
    if (left.type !== 'VariableDeclaration' || !/^(?:let|const)$/.test(left.kind) || node.await)
      throw unsupported(node);
    const list = this.iterable(node.right, scope, 'stepped');
    const items = machine.items(list);
    const broken: Term[] = [];
    for (const item of items) {
      const before = machine.path;
      const start = and(before, item.guard);
      const body = (): void => {
        const own = scope.child();
        this.bind(left.declarations[0].id, item.value, own, left.kind === 'const');
        this.execute(node.body, own);
      };
      const { onward, breaks } = machine.under(
        item.guard,
        () => this.round(body, item.counters.length > 0),
        item.counters,
      );
      if (onward.smt !== start.smt) machine.path = or(onward, and(before, not(item.guard)));
      broken.push(...breaks);
    }
    machine.checkSame(list, items);
    machine.path = or(machine.path, ...broken);
  }

  /** The single `let` of a loop, in a scope of its own. */
  private opening(node: ForStatement, scope: Scope): { name: string; first: Term; at(value: Term): Scope } {
    const { init, test, update } = node;
    const [declared, more] = init?.type === 'VariableDeclaration' && init.kind === 'let' ? init.declarations : [];
    if (!declared?.init || more || declared.id.type !== 'Identifier' || !test || !update) {
      throw new Unsupported('a for loop that does not count with one "let"');
    }
    const { name } = declared.id;
    const at = (value: Term): Scope => {
      const own = scope.child();
      own.declare(name, { value: intValue(value) });
      return own;
    };
    return { name, first: this.machine.integer(this.evaluate(declared.init, scope)), at };
  }

  /** The counter after the loop's update. */
  private updated(node: ForStatement, name: string, scope: Scope): Term {
    const own = scope.child();
    own.declare(name, { value: scope.read(name), origin: this.machine.here });
    this.machine.purely(() => this.evaluate(node.update as AnyNode, own), own.find(name));
    return this.machine.integer(own.read(name));
  }

  /** Runs a short loop with constant bounds. Returns false, having done nothing, for any other. */
  private unrolled(node: ForStatement, scope: Scope): boolean {
    const { machine } = this;
    const { name, first, at } = machine.purely(() => this.opening(node, scope));
    const passes = (value: Term): Term => machine.purely(() => this.test(node.test as AnyNode, at(value)));
    const values: Term[] = [];
    for (let value = first; passes(value) !== FALSE; value = this.updated(node, name, at(value))) {
      if (value.op !== 'int' || passes(value) !== TRUE || values.push(value) > MOST_ROUNDS) return false;
    }
    const broken: Term[] = [];
    for (const [i, value] of values.entries()) {
      const { onward, breaks } = this.round(() => this.execute(node.body, at(value)), false);
      machine.path = onward;
      broken.push(...breaks);
      const next = this.updated(node, name, at(value));
      const asPlanned =
        i + 1 < values.length ? next.smt === values[i + 1].smt && passes(next) === TRUE : passes(next) === FALSE;
      if (!asPlanned) throw new Unsupported('a loop that changes its own bounds');
    }
    machine.path = or(machine.path, ...broken);
    return true;
  }

  private counted(node: ForStatement, scope: Scope): void {
    const { machine } = this;
    const { name, first, at } = this.opening(node, scope);
    const label = machine.label(name);
    const free = variable(label);
    // The update runs inside the loop, so the body must not change what it reads.
    const anyValue = { variable: free, first, step: 1, test: TRUE };
    const stride = sub(
      machine.under(TRUE, () => this.updated(node, name, at(free)), [anyValue]),
      free,
    );
    if (stride.op !== 'int' || stride.value === 0)
      throw new Unsupported('a loop whose counter does not take constant steps');
    const step = stride.value;
    // The counter's own range covers its update.
    machine.computed.delete(add(free, stride).smt);
    const own = step > 0 ? variable(label, first.low) : variable(label, -Infinity, first.high);
    // `if (…) break;` on the first line is part of the test.
    const lines = node.body.type === 'BlockStatement' ? node.body.body : [node.body];
    const [head] = lines;
    const isBreak = (line: AnyNode): boolean =>
      line.type === 'BlockStatement'
        ? line.body.length === 1 && isBreak(line.body[0])
        : line.type === 'BreakStatement' && !line.label;
    const exit = head?.type === 'IfStatement' && !head.alternate && isBreak(head.consequent) ? head.test : undefined;
    const open = { variable: own, first, step, test: TRUE };
    const goesOn = (): Term =>
      and(this.test(node.test as AnyNode, at(own)), exit ? not(this.test(exit, this.hoisted(lines, at(own)))) : TRUE);
    const counter = { ...open, test: machine.under(strideOf(open), () => machine.purely(goesOn), [open]) };
    machine.loops.push(counter);
    const body = (): void => this.block(exit ? lines.slice(1) : lines, at(own));
    machine.under(guardOf(machine, counter), () => this.round(body, true), [counter]);
  }
}
