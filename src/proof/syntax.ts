// Finds the syntax of a user's functions, and of the constants and helpers beside them.
import {
  type AnyNode,
  type Expression,
  type Function as FunctionNode,
  type Program,
  parse,
  parseExpressionAt,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { Unsupported } from './terms.js';

const OPTIONS = { ecmaVersion: 'latest', sourceType: 'module' } as const;
const CHANGES = /^(?:push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;
const IS_FUNCTION = /Function/;

export function parseExpression(text: string): Expression {
  return parseExpressionAt(`(${text}\n)`, 0, OPTIONS);
}

function parseAlone(text: string): FunctionNode {
  for (const wrapped of [text, `{${text}}`]) {
    try {
      const node = parseExpression(wrapped);
      const [member] = node.type === 'ObjectExpression' ? node.properties : [];
      const found = member?.type === 'Property' ? member.value : node;
      if (IS_FUNCTION.test(found.type)) return found as FunctionNode;
    } catch {
      // A method parses only inside an object.
    }
  }
  throw new Unsupported('a function whose source cannot be read');
}

const isWritten = (node: AnyNode, parent: AnyNode): boolean =>
  (parent.type === 'AssignmentExpression' && parent.left === node) ||
  parent.type === 'UpdateExpression' ||
  parent.type === 'ArrayPattern' ||
  (parent.type === 'UnaryExpression' && parent.operator === 'delete');

/** The top level of a rules file. */
export class Module {
  private readonly declarations = new Map<string, AnyNode | undefined>();
  private readonly topFunctions = new Map<string, FunctionNode>();
  /** Names that are used in a way that could change the array or object that they stand for. */
  private readonly exposed = new Set<string>();
  private readonly assigned = new Set<string>();
  private writesMembers = false;

  constructor(private readonly source = '') {
    let program: Program;
    try {
      program = parse(source, OPTIONS);
    } catch {
      throw new Unsupported('syntax that is too new for the prover');
    }
    fullAncestor(program, (node, _state, ancestors) => this.survey(node, ancestors));
  }

  private survey(node: AnyNode, ancestors: readonly AnyNode[]): void {
    const [grandparent, parent] = [ancestors.at(-3), ancestors.at(-2)];
    if (!parent) return;
    const isTop = !ancestors.slice(0, -1).some(({ type }) => /Function|Block|Class|^For|Switch/.test(type));
    if (isTop && IS_FUNCTION.test(node.type)) {
      const written = parent.type === 'Property' && parent.method ? parent : node;
      this.topFunctions.set(this.source.slice(written.start, written.end), node as FunctionNode);
      if (node.type === 'FunctionDeclaration' && node.id) this.declarations.set(node.id.name, node);
    }
    if (
      isTop &&
      parent.type === 'VariableDeclaration' &&
      node.type === 'VariableDeclarator' &&
      node.id.type === 'Identifier'
    ) {
      this.declarations.set(node.id.name, parent.kind === 'const' ? (node.init ?? undefined) : undefined);
    }
    if (node.type === 'MemberExpression' && isWritten(node, parent)) this.writesMembers = true;
    if (node.type !== 'Identifier') return;
    if (isWritten(node, parent)) this.assigned.add(node.name);
    const member = parent.type === 'MemberExpression' && parent.object === node ? parent : undefined;
    const changed =
      member &&
      grandparent &&
      (isWritten(member, grandparent) ||
        (member.property.type === 'Identifier' && !member.computed && CHANGES.test(member.property.name)));
    const onlyRead = (member && !changed) || /^(?:ForOfStatement|SpreadElement)$/.test(parent.type);
    if (!onlyRead && !(parent.type === 'VariableDeclarator' && parent.id === node)) this.exposed.add(node.name);
    if (changed) this.assigned.add(node.name);
  }

  /** A function's syntax, and whether the names that it does not declare are those of this module's top level. */
  locate(fn: unknown): { node: FunctionNode; atTop: boolean } {
    const text = Function.prototype.toString.call(fn);
    const node = this.topFunctions.get(text);
    const unique = node && this.source.indexOf(text) === this.source.lastIndexOf(text);
    return unique ? { node, atTop: true } : { node: parseAlone(text), atTop: false };
  }

  /** What a name is declared as, if it is declared at the top level. */
  declaration(name: string): AnyNode | undefined {
    const node = this.declarations.get(name);
    if (this.assigned.has(name) || (this.declarations.has(name) && !node))
      throw new Unsupported(`"${name}", which can change`);
    return node;
  }

  /** Throws unless the array or object with this name is sure to keep its first contents. */
  checkUnchanged(name: string, nested: boolean): void {
    if (this.exposed.has(name) || (nested && this.writesMembers)) throw new Unsupported(`"${name}", which can change`);
  }
}
