/** Which variables a source declares, and which of them a place can see. */
import { BINARY, NUMBER, SUBSCRIPT } from '../changes.ts';
import { BLOCK, closest, FUNCTION, holds, LOOP, MEMBER, part, parts, STRING, type Syntax } from './tree.ts';

export interface Variable {
  readonly name: string;
  /** Empty where the language has no declared types. An array's ends with `[]`. */
  readonly type: string;
  readonly declared: Syntax;
  readonly scope: Syntax;
  /** It is declared in a function, without a value. */
  readonly isUnset: boolean;
}

const WRAPPER =
  /^((pointer|array|reference|init|variable)_declarator|\w*pattern(_list)?|(default|typed)_parameter)$/;
const DECLARATION =
  /^((field_|parameter_|local_variable_|lexical_|variable_)?declaration|formal_parameters?|(lambda_|inferred_)?parameters)$/;
const BINDER =
  /^(assignment|for_(in_clause|range_loop)|(enhanced_for|for_in|for)_statement|arrow_function|lambda_expression)$/;
const NAME = /^((field_)?identifier|shorthand_property_identifier_pattern)$/;
export const NUMERIC =
  /^((un)?signed ?|long ?|short ?)*(int|long|short|char|float|double|unsigned|size_t|u?int\d+_t)$/;

function declared(name: Syntax, indents: boolean): Variable | undefined {
  let [at, suffix, isSet] = [name, '', false];
  for (; at.parent && WRAPPER.test(at.parent.type); at = at.parent) {
    if (/^(value|right|size|key|type)$/.test(at.field ?? '')) return undefined;
    if (/^(pointer|array)_declarator$/.test(at.parent.type) || part(at.parent, 'dimensions')) suffix += '[]';
    isSet ||= part(at.parent, 'value') !== undefined;
  }
  const holder = at.parent as Syntax;
  const isBound = BINDER.test(holder.type) && /^(left|name|declarator|parameters?)$/.test(at.field ?? '');
  if (!isBound && (!DECLARATION.test(holder.type) || at.field === 'type')) return undefined;
  const bounds = ({ type, parent }: Syntax): boolean =>
    !parent ||
    FUNCTION.test(type) ||
    /comprehension|generator_expression|class_body|field_declaration_list|record_declaration/.test(type) ||
    (!indents && (BLOCK.test(type) || LOOP.test(type)));
  const scope = closest(holder, bounds) as Syntax;
  // The parameters of a mere prototype are no variables.
  if (holder.type === 'parameter_declaration' && !FUNCTION.test(scope.type)) return undefined;
  const type = (part(holder, 'type')?.text ?? '') + suffix;
  return {
    name: name.text,
    type,
    declared: name,
    scope,
    isUnset: !isSet && !isBound && BLOCK.test(scope.type),
  };
}

export class Variables {
  readonly all: readonly Variable[];
  /** The names that Python's `import` has bound. */
  private readonly modules: ReadonlySet<string>;
  private readonly declarations: ReadonlySet<Syntax>;

  constructor(
    nodes: readonly Syntax[],
    private readonly indents: boolean,
  ) {
    this.all = nodes.flatMap((node) => (NAME.test(node.type) && declared(node, indents)) || []);
    const imported = nodes.filter(
      ({ field, parent }) => field === 'name' && parent?.type === 'import_statement',
    );
    this.modules = new Set(imported.map((each) => (part(each, 'alias') ?? parts(each)[0] ?? each).text));
    this.declarations = new Set(this.all.map((each) => each.declared));
  }

  /** Each name once, the latest declared first. */
  visibleAt(node: Syntax): Variable[] {
    const seen = this.all.filter(({ scope, declared }) => {
      const { end } = /^(init|variable)_declarator$/.test(declared.parent?.type ?? '')
        ? (declared.parent as Syntax)
        : declared;
      const isOrdered = BLOCK.test(scope.type) || LOOP.test(scope.type) || !scope.parent;
      return holds(scope, node) && (end <= node.start || !isOrdered);
    });
    return [...new Map(seen.map((each) => [each.name, each])).values()].sort(
      (one, other) => other.declared.start - one.declared.start,
    );
  }

  /** In Python, setting an outer variable would make it the function's own, in all of the function. */
  settableAt(node: Syntax): Variable[] {
    const home = closest(node.parent, ({ type, parent }) => FUNCTION.test(type) || !parent);
    return this.visibleAt(node).filter(({ scope }) => !this.indents || scope === home);
  }

  /** The variable that this node reads or sets. */
  usedAt(node: Syntax | undefined): Variable | undefined {
    if (node?.type !== 'identifier' || /^(function|name|field|attribute)$/.test(node.field ?? ''))
      return undefined;
    if (this.declarations.has(node) && node.parent?.type !== 'assignment') return undefined;
    return this.visibleAt(node).find(({ name }) => name === node.text);
  }

  /** The module that this name is taken from, as in `os.path`. No name of the program's own fits there. */
  moduleOf({ field, parent }: Syntax): string | undefined {
    const owner = field === 'attribute' ? parts(parent)[0]?.text : undefined;
    return this.modules.has(owner ?? '') ? owner : undefined;
  }

  /** Whether all the variables in a piece of code can be seen at another place. */
  fitAt(piece: Syntax, place: Syntax): boolean {
    const own = this.usedAt(piece);
    const isSeen =
      !own || this.visibleAt(place).some(({ name, type }) => name === own.name && type === own.type);
    return isSeen && piece.children.every((each) => this.fitAt(each, place));
  }

  /** As far as declarations and literals tell; empty where they do not. */
  typeOf(node: Syntax | undefined): string {
    if (!node) return '';
    if (NUMBER.test(node.type)) return node.text.includes('.') ? 'double' : 'int';
    if (STRING.test(node.type)) return 'String';
    const [first, second] = parts(node);
    if (SUBSCRIPT.test(node.type))
      return /^(?:(.*)\[\]|(?:std::)?vector<(.*)>)$/.exec(this.typeOf(first))?.slice(1).join('') ?? '';
    if (node.type === 'parenthesized_expression') return this.typeOf(first);
    if (node.type === 'cast_expression') return part(node, 'type')?.text ?? '';
    if (/\.(length|size)(\(\))?$/.test(node.text) && !BINARY.test(node.type)) return 'int';
    if (MEMBER.test(node.type)) return this.all.find(({ name }) => name === second?.text)?.type ?? '';
    if (!BINARY.test(node.type)) return this.usedAt(node)?.type ?? '';
    const sign = part(node, 'operator')?.type ?? '';
    if (!/^[-+*/%]$/.test(sign)) return 'boolean';
    const sides = [this.typeOf(second), this.typeOf(first)];
    if (sides.includes('String')) return 'String';
    return (
      sides.find((type) => /float|double/.test(type)) ?? sides.find(Boolean) ?? (sign === '+' ? '' : 'int')
    );
  }
}
