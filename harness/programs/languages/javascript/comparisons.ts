/** Chooses the probes around operands. Each hands its operand back, so the operation itself stays in the program. */
import type { Node } from 'web-tree-sitter';

export const TRACER = '$antlion';
export type Wrap = (code: string) => string;
type Wraps = [operand: Node, wrap: Wrap][];

const MAX_PLACES = 16_000;
const SEARCHES = /^(startsWith|endsWith|includes|indexOf|has|get|localeCompare)$/;
const NO_OPERAND = /^(null|undefined|true|false|private_property_identifier|spread_element|super)$/;

const part = (node: Node, field: string): Node => node.childForFieldName(field) as Node;
const codeIn = (node: Node): Node | undefined => node.namedChildren.find(({ type }) => type !== 'comment');
const isOperand = (node: Node): boolean => !NO_OPERAND.test(node.type) && node.firstChild?.type !== 'typeof';
const probe =
  (method: string, ...first: (string | number | boolean)[]): Wrap =>
  (code) =>
    ` ${TRACER}.${method}(${first.join()},(${code}))`;

/** Whether it is a collection with members written out. */
function isWrittenOut(node: Node | null | undefined): boolean {
  if (!node) return false;
  if (node.type === 'array' || node.type === 'object') return codeIn(node) !== undefined;
  const given = /^(new (Set|Map)|Object\.freeze)\(/.test(node.text.slice(0, 16)) && part(node, 'arguments');
  return given ? isWrittenOut(codeIn(given)) : false;
}

export class Comparisons {
  private count = 0;
  /** The type of node for each name that is given a collection written out. */
  private readonly constants = new Map<string, string>();
  /** For operands that are no children of the node which compares them, by the id of each. */
  private readonly wraps = new Map<number, Wrap>();

  /** Called at the start of each file. */
  learnConstants(root: Node): void {
    this.wraps.clear();
    for (const node of root.descendantsOfType('variable_declarator')) {
      const value = node.childForFieldName('value');
      if (value && isWrittenOut(value)) this.constants.set(part(node, 'name').text, value.type);
    }
  }

  /** The probes for the nodes below this one, by their ids. */
  wrapsFor(node: Node): ReadonlyMap<number, Wrap> {
    const found = this.count < MAX_PLACES ? this.operandsOf(node, this.count) : [];
    if (found.length > 0) this.count++;
    for (const [operand, wrap] of found) this.wraps.set(operand.id, wrap);
    return this.wraps;
  }

  private isFixed(node: Node): boolean {
    if (node.type !== 'identifier') return isWrittenOut(node);
    return this.constants.has(node.text) || /^[A-Z][A-Z\d_]+$/.test(node.text);
  }

  private operandsOf(node: Node, place: number): Wraps {
    switch (node.type) {
      case 'binary_expression':
        return this.ofOperator(node, place);
      case 'call_expression':
        return this.ofSearch(node, place);
      case 'subscript_expression':
        return this.ofLookUp(node, place);
      case 'switch_statement':
        return [
          [codeIn(part(node, 'value')) as Node, probe('subject', place)],
          ...part(node, 'body')
            .namedChildren.filter(({ type }) => type === 'switch_case')
            .map((each, at): Wraps[number] => [part(each, 'value'), probe('label', place, at)]),
        ];
      default:
        return [];
    }
  }

  private ofOperator(node: Node, place: number): Wraps {
    const [left, { type }, right] = [part(node, 'left'), part(node, 'operator'), part(node, 'right')];
    if (!/^([=!]==?|[<>]=?|in)$/.test(type) || !isOperand(left) || !isOperand(right)) return [];
    const method = /[<>]/.test(type) ? 'orders' : 'equals';
    return [
      [left, probe('left', place)],
      [right, type === 'in' ? probe('holder', place, this.isFixed(right)) : probe(method, place)],
    ];
  }

  private ofSearch(node: Node, place: number): Wraps {
    const [callee, given] = [part(node, 'function'), part(node, 'arguments')];
    if (callee.type !== 'member_expression' || given.type !== 'arguments') return [];
    const [owner, method, sought] = [part(callee, 'object'), part(callee, 'property').text, codeIn(given)];
    if (!SEARCHES.test(method) || !sought || !isOperand(sought) || !isOperand(owner)) return [];
    // A probe would cut an optional chain in two.
    if (callee.text.includes('?.') || node.childForFieldName('optional_chain')) return [];
    return [
      [owner, probe('left', place)],
      [sought, probe('sought', place, `'${method}'`, this.isFixed(owner))],
    ];
  }

  private ofLookUp(node: Node, place: number): Wraps {
    const [owner, key] = [part(node, 'object'), part(node, 'index')];
    if (owner.type === 'identifier')
      return this.isFixed(owner) && this.constants.get(owner.text) !== 'array'
        ? [[key, probe('key', place, owner.text)]]
        : [];
    const table = owner.type === 'parenthesized_expression' ? (codeIn(owner) as Node) : owner;
    if (table.type !== 'object') return [];
    return [
      [table, probe('left', place)],
      [key, probe('sought', place, "'key'", true)],
    ];
  }
}
