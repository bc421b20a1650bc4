/** Leaves out what a script does at its top level only to try its function: test calls, a `main`, and reading input. */
import type { Node } from 'web-tree-sitter';
import { DEFINITION } from './definitions.ts';
import { type Grammar, newBudget, withTree } from './syntax.ts';

interface Statement {
  readonly node: Node;
  readonly isDefinition: boolean;
  readonly binds: ReadonlySet<string>;
  /** Those of the top level or the library. */
  readonly uses: ReadonlySet<string>;
  /** Those that a definition needs as soon as it is made. */
  readonly usesAtOnce: readonly string[];
  readonly isInteractive: boolean;
}

export interface Trimmed {
  readonly text: string;
  /** The lines of what was left out. Every other line keeps its number. */
  readonly unused: readonly number[];
}

const NAMES = ['identifier', 'shorthand_property_identifier'];
const FUNCTIONS = [
  'function_definition',
  'function_declaration',
  'function_expression',
  'arrow_function',
  'lambda',
];
const ALWAYS_KEPT = /import|^(class_\w+|decorated_definition|export_statement|comment)$/;
const INTERACTIVE =
  /(?<![.\w])(input|exit|quit|prompt)\(|\b(stdin|argv|__main__|createInterface)\b|\b(sys|process)\.exit\b|\b(require|meta)\.main\b|\breadFileSync\(\s*0|^raise\b|\b(doctest|unittest|pytest)\.(testmod|main)/;
const BINDERS = {
  left: [
    'assignment',
    'augmented_assignment',
    'assignment_expression',
    'for_statement',
    'for_in_statement',
    'for_in_clause',
  ],
  name: [
    'variable_declarator',
    'function_definition',
    'function_declaration',
    'class_definition',
    'class_declaration',
  ],
  alias: ['as_pattern'],
};
/** Beyond so many, following who uses what would take long. */
const MAX_STATEMENTS = 3000;

const namesIn = (node: Node | null | undefined): string[] =>
  node?.descendantsOfType([...NAMES, 'shorthand_property_identifier_pattern']).map(({ text }) => text) ?? [];

function boundIn(node: Node): string[] {
  return Object.entries(BINDERS).flatMap(([role, types]) =>
    node.descendantsOfType(types).flatMap((binder) => {
      const target = binder.childForFieldName(role);
      return /subscript|attribute|member/.test(target?.type ?? '') ? [] : namesIn(target);
    }),
  );
}

/** A function's own variables, unless it declares them global. JavaScript needs a declaration for one. */
function localsOf(definition: Node): string[] {
  const isPython = definition.type === 'function_definition' || definition.type === 'lambda';
  const list = definition.childForFieldName('parameters') ?? definition.childForFieldName('parameter');
  const parameters = (list?.type === 'identifier' ? [list] : (list?.namedChildren ?? [])).flatMap(
    (each) => namesIn(each)[0] ?? [],
  );
  const body = definition.childForFieldName('body') ?? definition;
  const declared = isPython
    ? boundIn(body)
    : body
        .descendantsOfType('variable_declarator')
        .flatMap((each) => namesIn(each.childForFieldName('name')));
  const global = body.descendantsOfType('global_statement').flatMap(namesIn);
  return [...parameters, ...declared].filter((name) => !global.includes(name));
}

function statementOf(node: Node): Statement {
  const [first] = node.namedChildren;
  const value = first?.childForFieldName('value') ?? first?.childForFieldName('right');
  const isExport = /^(module\.)?exports\b/.test(node.text);
  const isNaming = node.namedChildCount === 1 && DEFINITION.test(value?.type ?? '') && !isExport;
  const isFunction = DEFINITION.test(node.type) || isNaming;
  const locals = new Set(node.descendantsOfType(FUNCTIONS).flatMap(localsOf));
  const uses = namesIn(node).filter((name) => !locals.has(name));
  const isDefinition = isFunction || ALWAYS_KEPT.test(node.type) || isExport;
  const spoken = node
    .descendantsOfType(['comment', 'string'])
    .filter(({ text }) => !/__main__|dev.stdin/.test(text));
  const code = spoken.slice(0, 200).reduce((text, each) => text.replace(each.text, ''), node.text);
  // A definition binds its own name, whatever it sets when it runs.
  const isOne = isFunction || /^(class|decorated)_/.test(node.type);
  return {
    node,
    isDefinition,
    binds: new Set(
      isOne
        ? namesIn(node.childForFieldName('definition') ?? node).slice(0, 1)
        : boundIn(node).filter((name) => !locals.has(name)),
    ),
    uses: new Set(uses),
    usesAtOnce: isFunction
      ? namesIn(node.childForFieldName('parameters')).filter((name) => !locals.has(name))
      : isDefinition
        ? uses
        : [],
    isInteractive: INTERACTIVE.test(code),
  };
}

/** The names, and all that the statements which bind them use in turn. */
function reachedFrom(names: Iterable<string>, statements: readonly Statement[]): Set<string> {
  const reached = new Set(names);
  for (const name of reached)
    for (const { uses } of statements.filter(({ binds }) => binds.has(name)))
      for (const each of uses) reached.add(each);
  return reached;
}

/** A statement stays if the function needs it, or if it runs none of the script's own code and waits for nothing. */
function trials(statements: readonly Statement[], wanted: string): Statement[] {
  const definitions = statements.filter(({ isDefinition }) => isDefinition);
  const defined = new Set(definitions.flatMap(({ binds }) => [...binds])).add(wanted);
  const bound = new Set(statements.flatMap(({ binds }) => [...binds]));
  const needed = reachedFrom([wanted, ...definitions.flatMap(({ usesAtOnce }) => usesAtOnce)], statements);
  const lost = new Set<string>();
  return statements.filter((statement) => {
    const { isDefinition, binds, uses, isInteractive, node } = statement;
    if (isDefinition || binds.has(wanted)) return false;
    const runs = [...reachedFrom(uses, definitions)];
    const isNeeded = [...binds].some((name) => needed.has(name));
    const mayWait = definitions.some(
      (each) => each.isInteractive && runs.some((name) => each.binds.has(name)),
    );
    const waits = isInteractive || (mayWait && !isNeeded);
    const setsUp =
      isNeeded ||
      (!runs.includes(wanted) &&
        runs.some((name) => needed.has(name) && bound.has(name) && !defined.has(name)));
    const isTrial = runs.some((name) => defined.has(name)) || node.type === 'assert_statement';
    const goes =
      waits || [...uses].some((name) => lost.has(name) && !binds.has(name)) || (isTrial && !setsUp);
    for (const name of binds) goes ? lost.add(name) : lost.delete(name);
    return goes;
  });
}

/** A script with a syntax error stays as it is. `nothing` is a statement that does nothing. */
export async function withoutTrials(
  text: string,
  wanted: string,
  grammar: Grammar,
  nothing: string,
): Promise<Trimmed> {
  const trimmed = await withTree(text, grammar, newBudget(), ({ rootNode }): Trimmed | undefined => {
    if (rootNode.hasError || rootNode.namedChildCount > MAX_STATEMENTS) return undefined;
    const gone = trials(rootNode.namedChildren.map(statementOf), wanted).map(({ node }) => node);
    const breaksIn = (node: Node): string[] => node.text.match(/\n/g) ?? [];
    return {
      text: gone.reduceRight(
        (rest, node) =>
          rest.slice(0, node.startIndex) + nothing + breaksIn(node).join('') + rest.slice(node.endIndex),
        text,
      ),
      unused: gone.flatMap((node) => ['', ...breaksIn(node)].map((_, at) => node.startPosition.row + 1 + at)),
    };
  });
  return trimmed ?? { text, unused: [] };
}
