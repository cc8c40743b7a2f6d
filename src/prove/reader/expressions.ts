// Evaluates expressions on unknowns.
import type {
  AnyNode,
  CallExpression,
  Function as FunctionNode,
  MemberExpression,
  ObjectExpression,
  Pattern,
} from 'acorn';
import { and, bool, int, neg, not, or, type Term, Unsupported } from '../../expr/terms.js';
import { binary } from './arithmetic.js';
import { callGlobal, callMethod, elementAt, replaced } from './library.js';
import type { Machine } from './machine.js';
import type { Scope } from './scope.js';
import { boolValue, intValue, isOneOf, symbol, truthOf, UNDEFINED, type Use, type Value } from './values.js';

/** "SwitchStatement" as "a switch statement". */
export function unsupported({ type }: AnyNode): Unsupported {
  if (type === 'ThisExpression') return new Unsupported('"this" (use a const or a function beside the rules)');
  if (type === 'WhileStatement') return new Unsupported('a while loop (use a for loop that counts)');
  const words = type.replace(/\B(?=[A-Z])/g, ' ').toLowerCase();
  return new Unsupported(`${/^[aeiou]/.test(words) ? 'an' : 'a'} ${words}`);
}

export abstract class Expressions {
  constructor(readonly machine: Machine) {}

  abstract closure(node: FunctionNode, scope: Scope): Value;
  protected abstract yielded(value: Value, all: boolean): void;

  /** An expression of which only the truth matters, so that `a && b` may mix types. */
  test(node: AnyNode, scope: Scope): Term {
    if (node.type !== 'LogicalExpression' || node.operator === '??') return truthOf(this.evaluate(node, scope));
    const left = this.test(node.left, scope);
    const [join, goesOn] = node.operator === '&&' ? [and, left] : [or, not(left)];
    if (goesOn.op === 'bool' && !goesOn.value) return left;
    return join(
      left,
      this.machine.under(goesOn, () => this.test(node.right, scope)),
    );
  }

  /** An expression whose value goes straight to this use, so that it may be an iterator. */
  protected iterable(node: AnyNode, scope: Scope, use: Use | undefined): Value {
    this.machine.step();
    return node.type === 'CallExpression' ? this.call(node, scope, use) : this.evaluate(node, scope);
  }

  private either(test: Term, yes: () => Value, no: () => Value): Value {
    const { machine } = this;
    if (test.op === 'bool') return test.value ? yes() : no();
    return machine.choose(test, machine.under(test, yes), machine.under(not(test), no));
  }

  evaluate(node: AnyNode, scope: Scope): Value {
    const { machine } = this;
    const inner = (child: AnyNode): Value => this.evaluate(child, scope);
    machine.step();
    switch (node.type) {
      case 'Literal':
        if (typeof node.value === 'number') return intValue(int(node.value));
        return typeof node.value === 'boolean' ? boolValue(bool(node.value)) : symbol(node.value);
      case 'Identifier':
        return node.name === 'undefined' && !scope.find('undefined') ? UNDEFINED : scope.read(node.name);
      case 'ArrayExpression': {
        const list = machine.list();
        for (const element of node.elements) {
          if (!element) throw new Unsupported('an array with a hole');
          if (element.type === 'SpreadElement')
            machine.forEach(this.iterable(element.argument, scope, 'drained'), (value) => machine.push(list, value));
          else machine.push(list, inner(element));
        }
        return list;
      }
      case 'ObjectExpression':
        return this.record(node, scope);
      case 'UnaryExpression':
        if (node.operator === '!') return boolValue(not(this.test(node.argument, scope)));
        if (node.operator === '-') return intValue(neg(machine.integer(inner(node.argument))));
        if (node.operator === '+') return intValue(machine.integer(inner(node.argument)));
        throw new Unsupported(`the operator ${node.operator}`);
      case 'BinaryExpression':
        return binary(machine, node.operator, inner(node.left), inner(node.right));
      case 'LogicalExpression': {
        const left = inner(node.left);
        const keepsLeft = {
          '&&': () => not(truthOf(left)),
          '||': () => truthOf(left),
          '??': () => not(isOneOf(left, undefined, null)),
        };
        const kept = left.kind === 'bool' && node.operator !== '??' ? boolValue(bool(node.operator === '||')) : left;
        return this.either(
          keepsLeft[node.operator](),
          () => kept,
          () => inner(node.right),
        );
      }
      case 'ConditionalExpression':
        return this.either(
          this.test(node.test, scope),
          () => inner(node.consequent),
          () => inner(node.alternate),
        );
      case 'MemberExpression':
        return this.member(node, scope);
      case 'CallExpression':
        return this.call(node, scope);
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
      case 'FunctionDeclaration':
        return this.closure(node, scope);
      case 'YieldExpression':
        if (!node.argument) throw new Unsupported('a yield without a value');
        this.yielded(this.iterable(node.argument, scope, node.delegate ? 'drained' : undefined), node.delegate);
        return UNDEFINED;
      case 'AssignmentExpression': {
        if (node.operator === '=') return this.assign(node.left, () => inner(node.right), scope);
        return this.assign(
          node.left,
          (old) => binary(machine, node.operator.slice(0, -1), old, inner(node.right)),
          scope,
        );
      }
      case 'UpdateExpression': {
        let before: Value = UNDEFINED;
        const update = (old: Value): Value => {
          before = intValue(machine.integer(old));
          return binary(machine, node.operator[0], before, intValue(int(1)));
        };
        const after = this.assign(node.argument, update, scope);
        return node.prefix ? after : before;
      }
      default:
        throw unsupported(node);
    }
  }

  private record(node: ObjectExpression, scope: Scope): Value {
    const members = new Map<string, Value>();
    for (const property of node.properties) {
      const spread = property.type === 'SpreadElement' ? this.evaluate(property.argument, scope) : undefined;
      if (spread?.kind === 'record') for (const [name, value] of spread.members) members.set(name, value);
      else if (
        property.type === 'Property' &&
        property.kind === 'init' &&
        !property.computed &&
        property.key.type === 'Identifier' &&
        property.key.name !== '__proto__'
      ) {
        members.set(property.key.name, this.evaluate(property.value, scope));
      } else throw new Unsupported('an object with computed or quoted names');
    }
    return { kind: 'record', members };
  }

  private memberOf(object: Value, name: string): Value {
    if (object.kind === 'list' && name === 'length') return intValue(int(this.machine.elements(object).length));
    const member = object.kind === 'record' ? object.members.get(name) : undefined;
    if (!member) throw new Unsupported(`the member "${name}"`);
    return member;
  }

  private member({ object, property, computed }: MemberExpression, scope: Scope): Value {
    const owner = this.evaluate(object, scope);
    if (!computed && property.type === 'Identifier') return this.memberOf(owner, property.name);
    const index = this.evaluate(property, scope);
    // As in STEPS[player].
    const name = ['alice', 'bob'].find((player) => isOneOf(index, player).smt === 'true');
    if (name) return this.memberOf(owner, name);
    if (index.kind === 'bool') throw new Unsupported('an index that is not an integer');
    return elementAt(this.machine, owner, this.machine.integer(index));
  }

  private call({ callee, arguments: given }: CallExpression, scope: Scope, use?: Use): Value {
    const args = (): Value[] =>
      given.flatMap((arg) =>
        arg.type === 'SpreadElement'
          ? this.machine.elements(this.evaluate(arg.argument, scope))
          : this.evaluate(arg, scope),
      );
    if (callee.type === 'MemberExpression' && !callee.computed && callee.property.type === 'Identifier') {
      const { object, property } = callee;
      if (object.type === 'Identifier' && !scope.find(object.name)) {
        const name = `${object.name}.${property.name}`;
        return callGlobal(
          this.machine,
          name,
          /^(?:Math\.|Number\.|Array\.from$|Object\.freeze$)/.test(name) ? args() : [],
        );
      }
      const owner = this.evaluate(object, scope);
      if (owner.kind !== 'list') throw new Unsupported(`the method ${property.name}`);
      return callMethod(this.machine, owner, property.name, args(), use);
    }
    const fn = this.evaluate(callee, scope);
    if (fn.kind !== 'function') throw new Unsupported('a call to something other than a function');
    return fn.call(args(), use);
  }

  private assign(target: AnyNode, compute: (old: Value) => Value, scope: Scope): Value {
    const { machine } = this;
    if (target.type === 'Identifier') {
      const value = compute(scope.read(target.name));
      const cell = scope.find(target.name) ?? {};
      cell.value = machine.assigned(cell.origin, value, scope.read(target.name));
      return value;
    }
    const list =
      target.type === 'MemberExpression' && target.computed ? this.evaluate(target.object, scope) : undefined;
    if (target.type !== 'MemberExpression' || list?.kind !== 'list')
      throw new Unsupported('an assignment to a member or a pattern');
    const index = machine.integer(this.evaluate(target.property, scope));
    const value = compute(elementAt(machine, list, index));
    for (const [i, fresh] of replaced(machine, list, index, value).entries()) {
      list.items[i].value = machine.assigned(list.origin, fresh, list.items[i].value);
    }
    return value;
  }

  /** Declares the names in a pattern. */
  protected bind(pattern: Pattern, value: Value, scope: Scope, constant: boolean): void {
    if (pattern.type === 'Identifier')
      scope.declare(pattern.name, { value, origin: constant ? undefined : this.machine.here });
    else if (pattern.type === 'AssignmentPattern') {
      const given = this.either(
        isOneOf(value, undefined),
        () => this.evaluate(pattern.right, scope),
        () => value,
      );
      this.bind(pattern.left, given, scope, constant);
    } else if (pattern.type === 'ArrayPattern')
      this.bindAll(pattern.elements, this.machine.elements(value), scope, constant);
    else if (pattern.type === 'ObjectPattern') {
      for (const property of pattern.properties) {
        if (property.type !== 'Property' || property.computed || property.key.type !== 'Identifier')
          throw unsupported(property);
        this.bind(property.value, this.memberOf(value, property.key.name), scope, constant);
      }
    } else throw unsupported(pattern);
  }

  protected bindAll(
    patterns: readonly (Pattern | null)[],
    values: readonly Value[],
    scope: Scope,
    constant: boolean,
  ): void {
    for (const [i, pattern] of patterns.entries()) {
      if (pattern?.type === 'RestElement')
        this.bind(pattern.argument, this.machine.list(values.slice(i)), scope, constant);
      else if (pattern) this.bind(pattern, values[i] ?? UNDEFINED, scope, constant);
    }
  }
}
