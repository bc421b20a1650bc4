/** Edits within an expression: its operators, bounds, constants, variables, calls and types. */
import { BINARY, CALL, NUMBER, type Rivals, rivalsIn, SUBSCRIPT } from '../changes.ts';
import { type Change, type Code, swap, to } from './code.ts';
import type { Outputs } from './outputs.ts';
import {
  calleeOf,
  closest,
  FUNCTION,
  holds,
  isCompared,
  MEMBER,
  nameOf,
  part,
  parts,
  type Syntax,
  signOf,
  testOf,
} from './tree.ts';
import { NUMERIC, type Variable } from './variables.ts';

const ORDERS = ['<', '<=', '>', '>=', '==', '!='];
const ARITHMETIC = ['+', '-', '*', '/', '%'];
const MISTYPED: Rivals = {
  ...{ '&': ['%', '|', '^'], '|': ['&', '^'], '^': ['*', '&', '|'], '<<': ['>>'], '>>': ['<<'] },
  ...{ '&=': ['|=', '^='], '|=': ['&=', '^='], '^=': ['&=', '|='], '+=': ['*='], '=': ['+='] },
};
const CALLS: Rivals = {
  ...{ shift: ['pop'], pop: ['shift', 'popleft'], popleft: ['pop'], push: ['unshift'], unshift: ['push'] },
  ...{ poll: ['pollLast'], pollFirst: ['pollLast'], pollLast: ['pollFirst'], addFirst: ['addLast'] },
  ...{ addLast: ['addFirst'], front: ['back'], back: ['front'], push_front: ['push_back'] },
  ...{
    indexOf: ['lastIndexOf'],
    lastIndexOf: ['indexOf'],
    find: ['findLast', 'rfind'],
    findIndex: ['findLastIndex'],
  },
  ...{ some: ['every'], every: ['some'], anyMatch: ['allMatch'], allMatch: ['anyMatch'], floor: ['round'] },
  ...{ print: ['println'], println: ['print'], int: ['round', 'float'] },
  ...{ equals: ['equalsIgnoreCase'], equalsIgnoreCase: ['equals'], round: ['ceil'], abs: ['fabs'] },
};
const LIST =
  /^(argument(s|_list)|array(_initializer|_pattern)?|initializer_list|list|tuple|(expression|pattern)_list)$/;
const CHOICE = /^(conditional|ternary)_expression$/;
const PLAIN = /^[a-z_][\w.[\]]*$/i;
const LENGTH = /^((str)?len\([\w.[\]]+\)|[\w.[\]]+\.(length|size)(\(\))?)$/;
const [MOST_RIVALS, MOST_ITEMS] = [4, 12];

const isNumeric = (node: Syntax | undefined, { idiom, variables }: Code): boolean =>
  idiom.isTyped ? NUMERIC.test(variables.typeOf(node)) : !/^(String|boolean)$/.test(variables.typeOf(node));
const isValue = ({ field, parent }: Syntax): boolean =>
  /^(value|right)$/.test(field ?? '') &&
  /^((init|variable)_declarator|assignment(_expression)?)$/.test(parent?.type ?? '');
const bracketed = ({ text }: Syntax): string => (PLAIN.test(text) ? text : `(${text})`);

/** The texts of other nodes, the nearest first. */
function nearest(node: Syntax, others: readonly Syntax[]): string[] {
  const far = ({ start }: Syntax): number => Math.abs(start - node.start);
  const texts = others.toSorted((one, other) => far(one) - far(other)).map(({ text }) => text);
  return [...new Set(texts)].filter((text) => text !== node.text).slice(0, MOST_RIVALS);
}

function operators(node: Syntax, code: Code): Change[] {
  const [sign, [left, right]] = [signOf(node) ?? node.children[1], parts(node)];
  if (!sign || !left || !right || !(BINARY.test(node.type) || /assignment/.test(node.type))) return [];
  const computes = isNumeric(left, code) && (isNumeric(right, code) || !code.variables.typeOf(right));
  const group = [ORDERS, ARITHMETIC].find((signs) => signs.includes(sign.type) && computes) ?? [];
  const isReal = /float|double/.test(code.variables.typeOf(left) + code.variables.typeOf(right));
  const isTest = sign.type === '=' && closest(node, ({ field }) => field === 'condition') !== undefined;
  const isChained = sign.type === '=' && /assignment/.test(right.type + node.parent?.type);
  const isOrdered = /^([-/%]|\/\/|\*\*)$/.test(sign.type);
  return [
    ...to(
      'operator',
      0.5,
      sign,
      group.filter((each) => each !== '%' || !isReal),
    ),
    ...to(
      'operator',
      0.6,
      sign,
      computes && !/pattern|tuple|list/.test(left.type) && !isChained ? rivalsIn(MISTYPED, sign.type) : [],
    ),
    ...to('operator', 0.9, sign, isTest ? ['=='] : []),
    ...(isOrdered && !BINARY.test(left.type) ? [swap('variable', 0.7, node, left, right)] : []),
    ...(group === ARITHMETIC || sign.type === '??'
      ? [
          ...to('operator', NUMBER.test(right.type) ? 0.85 : 0.5, node, [left.text]),
          ...to('operator', 0.5, node, [right.text]),
        ]
      : []),
    // The brackets were left out of `a + b / 2`.
    ...(group === ARITHMETIC && /^[*/%]/.test(signOf(right)?.type ?? '')
      ? to('operator', 0.5, node, [`(${node.text.replace(/\s*[*/%]+[^*/%]*$/, (rest) => `)${rest}`)}`])
      : []),
  ];
}

function bounds(node: Syntax, code: Code): Change[] {
  const around = node.parent;
  if (
    !around ||
    !/identifier$|call|invocation|subscript|_(access|operator)$|(binary|field|member)_expression|attribute/.test(
      node.type,
    )
  )
    return [];
  const isIndex = SUBSCRIPT.test(around.type) && parts(around).at(-1) === node;
  const isPassed = /^(argument(s|_list)|return_statement|slice)$/.test(around.type) || isValue(node);
  const isBound = isCompared(node) && parts(around).at(-1) === node;
  // The last index is one less than a length, whose type is a library's.
  if (LENGTH.test(node.text) && (isValue(node) || isIndex || isBound))
    return [
      ...to('bound', 0.85, node, [`${node.text} - 1`]),
      ...to('bound', 0.45, node, [`${node.text} + 1`]),
    ];
  if (!(isIndex || ((isBound || isPassed) && isNumeric(node, code)))) return [];
  return to('bound', isPassed ? 0.25 : 0.45, node, [`${node.text} - 1`, `${node.text} + 1`]);
}

function constants(node: Syntax, code: Code): Change[] {
  const [, digits, rest] = (node.type === 'preproc_arg' && /^([1-9]\d{0,8})(\s.*)?$/s.exec(node.text)) || [];
  if (digits)
    return to(
      'constant',
      0.8,
      node,
      [+digits + 1, +digits - 1, +digits * 100].map((value) => value + (rest ?? '')),
    );
  if (!NUMBER.test(node.type)) return [];
  if (closest(node, ({ field }) => field === 'size'))
    return to('constant', 0.5, node, /^\d{1,4}$/.test(node.text) ? [`${node.text}00`] : []);
  const kind = isValue(node) ? 'initial-value' : 'constant';
  const others = code.nodes.filter(({ type }) => type === node.type);
  const names = code.variables
    .visibleAt(node)
    .filter(({ type }) => !code.idiom.isTyped || NUMERIC.test(type));
  const isListed = LIST.test(node.parent?.type ?? '') && parts(node.parent).length > 3;
  return [
    ...to(kind, 0.5, node, ['0', '1']),
    ...to(kind, 0.4, node, kind === 'initial-value' ? ['-1000000000', '1000000000'] : []),
    ...to(kind, 0.3, node, isListed ? [] : nearest(node, others)),
    ...to(kind, 0.3, node, isListed ? [] : names.slice(0, 3).map(({ name }) => name)),
  ];
}

function names(node: Syntax, { nodes, variables, idiom }: Code): Change[] {
  if (MEMBER.test(node.parent?.type ?? '') && /^(field|property|attribute)$/.test(node.field ?? '')) {
    const isField = ({ field, parent }: Syntax): boolean =>
      field === node.field && parent?.field !== 'function';
    const kindOf = (member: Syntax): string | undefined => {
      const [owner] = parts(member.parent);
      if (!idiom.isTyped) return variables.moduleOf(member);
      return `${variables.typeOf(owner) || owner?.text} ${variables.typeOf(member.parent)}`;
    };
    const kind = kindOf(node);
    const isAlike = (other: Syntax): boolean => kindOf(other) === kind;
    return isField(node)
      ? to('variable', 0.45, node, nearest(node, nodes.filter(isField).filter(isAlike)))
      : [];
  }
  const own = variables.usedAt(node);
  const isSet = /^(assignment\w*|augmented_assignment\w*|named_expression) left$|^delete_/.test(
    `${node.parent?.type} ${node.field}`,
  );
  if (!own || (own.isUnset && isSet)) return [];
  const fitting = (isSet ? variables.settableAt(node) : variables.visibleAt(node)).filter(
    ({ type }) => type === own.type,
  );
  const rivals = new Set(fitting.map(({ name }) => name));
  // Without types, a variable is taken for one that is used as it is: as a value, or as what holds values.
  const isHolder = ({ field }: Syntax): boolean => /^(object|value)$/.test(field ?? '');
  const uses = nodes.filter(
    (each) =>
      each.type === node.type &&
      rivals.has(each.text) &&
      (idiom.isTyped || isHolder(each) === isHolder(node)),
  );
  return nearest(node, uses).flatMap((name, at) => to('variable', 0.55 - 0.1 * at, node, [name]));
}

function lists(node: Syntax, { idiom, variables }: Code): Change[] {
  const items = LIST.test(node.type) || node.type === 'template_string' ? parts(node) : [];
  const held = items.filter(
    ({ type }) => !/^(string_fragment|escape_sequence|keyword_argument|rest_pattern)$/.test(type),
  );
  if (held.length > MOST_ITEMS) return [];
  const isCall = node.type.startsWith('argument');
  return held.slice(1).flatMap((other, at) => {
    const one = held[at] as Syntax;
    if (idiom.isTyped && variables.typeOf(one) !== variables.typeOf(other)) return [];
    const range = { start: one.end, end: other.end, line: one.lastLine };
    const shorter: Change[] = idiom.isTyped ? [] : [{ kind: 'call', odds: 0.3, node, range, after: '' }];
    return [swap(isCall ? 'variable' : 'order', 0.5, node, one, other), ...shorter];
  });
}

function calls(node: Syntax, code: Code): Change[] {
  const callee = calleeOf(node);
  if (callee === undefined) return [];
  const called = part(node, 'function') ?? node;
  const name = part(called, 'name') ?? (MEMBER.test(called.type) ? parts(called).at(-1) : called);
  const [owner, args] = [part(called, 'object'), parts(part(node, 'arguments'))];
  const isLoose = !code.idiom.isTyped && node.parent?.type !== 'expression_statement';
  const passed = args.filter(
    (each) =>
      each.parent?.type.startsWith('argument') &&
      (isLoose || /^(Math\.|std::)?f?m(in|ax)$/.test(callee)) &&
      !/splat|spread|keyword|generator|function|lambda/.test(each.type),
  );
  return [
    ...to('call', 0.6, name, rivalsIn(CALLS, name?.text ?? '')),
    ...to('call', 0.5, node, owner && isLoose && !/^[A-Z]/.test(owner.text) ? [owner.text] : []),
    ...to('call', 0.3, node, passed.slice(0, 2).map(bracketed)),
  ];
}

/** One of the program's own functions is named in place of another. */
function functions(node: Syntax, { nodes, idiom, variables }: Code): Change[] {
  const isNaming = (each: Syntax | undefined): boolean =>
    FUNCTION.test(each?.type ?? '') || /declarator$/.test(each?.type ?? '');
  if (node.type !== 'identifier' || (isNaming(node.parent) && /^(name|declarator)$/.test(node.field ?? '')))
    return [];
  const all = nodes.filter(({ type }) => FUNCTION.test(type));
  const own = all.find((each) => nameOf(each) === node.text);
  if (!own || variables.moduleOf(node)) return [];
  const parametersOf = (each: Syntax): Syntax[] =>
    parts(part(part(each, 'declarator') ?? each, 'parameters'));
  const signatureOf = (each: Syntax): string =>
    [each, ...parametersOf(each)].map((typed) => part(typed, 'type')?.text).join();
  // Where a function is handed on, nothing shows what it will be given.
  const isRival = (other: Syntax): boolean =>
    other.parent?.type === own.parent?.type &&
    (signatureOf(other) === signatureOf(own) || (!idiom.isTyped && !calleeOf(node.parent as Syntax)));
  const rivals = all.filter(isRival).map((other) => ({ ...other, text: nameOf(other) ?? node.text }));
  return to('call', 0.5, node, nearest({ ...own, text: node.text }, rivals));
}

function choices(node: Syntax, { idiom }: Code): Change[] {
  if (!CHOICE.test(node.type)) return [];
  const [first, second, no] = parts(node) as [Syntax, Syntax, Syntax];
  const yes = idiom.indents ? first : second;
  return no ? [...to('condition', 0.5, node, [yes.text, no.text]), swap('order', 0.5, node, yes, no)] : [];
}

/** A test is joined by one that the program makes elsewhere. */
function conditions(node: Syntax, code: Code): Change[] {
  const test = /^(if_statement|elif_clause|while_statement)$/.test(node.type) ? testOf(node) : undefined;
  if (!test) return [];
  const tests = code.nodes.filter(
    ({ children: [first] }) => first && isCompared(first) && first.end - first.start < 40,
  );
  const others = nearest(
    test,
    tests.filter(({ text }) => !test.text.includes(text)),
  ).filter((text) => code.variables.fitAt(tests.find((each) => each.text === text) as Syntax, test));
  const [and, or] = code.idiom.indents ? ['and', 'or'] : ['&&', '||'];
  const whole = /\|\||\bor\b|\?/.test(test.text) ? `(${test.text})` : test.text;
  return to(
    'condition',
    0.2,
    test,
    others.flatMap((other) => [`${whole} ${and} ${other}`, `${whole} ${or} ${other}`]),
  );
}

const needsWhole = (node: Syntax): boolean =>
  SUBSCRIPT.test(node.type) ||
  /^(%|&|\||\^|<<=|>>=|%=)$/.test(
    BINARY.test(node.type) || /assignment/.test(node.type) ? (signOf(node)?.type ?? '') : '',
  );

/** Only where the outputs look like an overflow or a lost fraction, since Java refuses most such edits. */
function types(node: Syntax, code: Code, { expected, actual }: Outputs): Change[] {
  const { widest } = code.idiom;
  if (!widest) return [];
  const wide = /\d{6}/.test(expected + actual) ? [widest] : [];
  const fine = /\d\.\d/.test(expected) ? ['double'] : [];
  if (node.field === 'type' && /declaration$/.test(node.parent?.type ?? '')) {
    const isWhole = ({ declared, scope }: Variable): boolean =>
      holds(node.parent as Syntax, declared) &&
      code.nodes.some((use) => use.text === declared.text && holds(scope, use) && closest(use, needsWhole));
    const real = code.variables.all.some(isWhole) ? [] : fine;
    const wider: Rivals = { int: [...wide, ...real], short: ['int'], unsigned: ['int'], float: ['double'] };
    return to('type', 0.6, node, rivalsIn({ ...wider, 'unsigned int': ['int'] }, node.text));
  }
  const sign = BINARY.test(node.type) ? signOf(node)?.type : undefined;
  const [left] = parts(node);
  if (!left || !sign || code.variables.typeOf(node) !== 'int' || !'*/'.includes(sign)) return [];
  const operand = CALL.test(left.type) || left.type.startsWith('paren') ? left.text : bracketed(left);
  return to(
    'type',
    0.7,
    left,
    (sign === '/' ? fine : wide).map((type) => `(${type}) ${operand}`),
  );
}

/** Java's `==` asks whether two texts are one object. */
function identities(node: Syntax, { variables }: Code): Change[] {
  const [left, right] = parts(node);
  const isText = [left, right].some((side) => /^(String|Integer)$/.test(variables.typeOf(side)));
  if (!isText || !left || !isCompared(left) || !variables.all.some(({ type }) => type.startsWith('String')))
    return [];
  return to('operator', 0.8, node, [
    `${signOf(node)?.type === '!=' ? '!' : ''}${left.text}.equals(${right?.text})`,
  ]);
}

export function expressionChanges(node: Syntax, code: Code, outputs: Outputs): Change[] {
  return [
    operators,
    bounds,
    constants,
    names,
    lists,
    calls,
    functions,
    choices,
    conditions,
    types,
    identities,
  ].flatMap((kind) => kind(node, code, outputs));
}
