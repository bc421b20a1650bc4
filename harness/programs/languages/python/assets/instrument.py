"""Compiles a program's modules with probes in them. Nothing of them is run, and every node keeps its place.

Arguments: SCRIPT MODULE...
Writes `traced.code` for tracer.py, which gives the probes their meaning, and `traced.json` with the lines of each block.
"""
import ast
import json
import marshal
import os
import sys

MAX_COMPARISONS = 16000
# A probe holds its operands twice, so nested ones double the code.
MAX_NESTING = 4
OPERATORS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge",
             ast.In: "in", ast.NotIn: "not in", ast.Is: "is_", ast.IsNot: "is_not"}
SEARCHES = {"startswith", "endswith", "find", "index", "count", "get"}
BRANCHING = {"If", "For", "AsyncFor", "While", "Try", "TryStar", "With", "AsyncWith", "Match", "Assert"}
LEFT_ALONE = {"annotation", "returns", "pattern", "type_params"}
blocks, comparisons = [], []


def kind(node):
    return type(node).__name__


def name(word, site=""):
    return ast.Name("_antlion_%s%s" % (word, site), ast.Load())


def member(site, word):
    return ast.Attribute(name("site", site), word, ast.Load())


def call(function, *arguments):
    return ast.Call(function, list(arguments), [])


def last_word(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")


def is_path(node):
    return isinstance(node, ast.Name) or isinstance(node, ast.Attribute) and is_path(node.value)


def is_notable(node):
    """Whether it is written out, and is more than the 0, 1 or 2 that any loop compares with."""
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, int) or node.value > 2
    if isinstance(node, ast.Call):
        return last_word(node.func) in ("range", "set", "frozenset") and any(map(is_notable, node.args))
    return kind(node) in ("Tuple", "List", "Set", "Dict", "UnaryOp") and any(map(is_notable, ast.iter_child_nodes(node)))


def values_in(pattern):
    """What a `case` compares with. None stands for any element of a sequence."""
    if kind(pattern) == "MatchValue" and not is_path(pattern.value):
        return [ast.literal_eval(pattern.value)]
    if kind(pattern) == "MatchSequence":
        parts = [values_in(part) or [None] for part in pattern.patterns]
        return [tuple(part[min(at, len(part) - 1)] for part in parts) for at in range(max(map(len, parts), default=0))]
    if kind(pattern) in ("MatchOr", "MatchAs"):
        return [value for part in ast.iter_child_nodes(pattern) for value in values_in(part)]
    return []


class Probes(ast.NodeTransformer):
    def __init__(self, path, constants):
        self.path, self.constants, self.lines, self.nesting = path, constants, set(), 0

    def visit(self, node):
        if hasattr(node, "lineno"):
            self.lines.add(node.lineno)
        changed = getattr(self, "on_" + kind(node), self.generic_visit)(node)
        return ast.copy_location(changed, node)

    def generic_visit(self, node):
        for field, value in ast.iter_fields(node):
            if field in LEFT_ALONE:
                continue
            if isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, field, self.statements(value, node))
            elif isinstance(value, list):
                value[:] = [self.visit(each) if isinstance(each, ast.AST) else each for each in value]
        return node

    def hit(self, node):
        """Opens a block. Its probe is always true."""
        self.lines = {node.lineno}
        blocks.append((self.path, self.lines))
        return ast.copy_location(call(name("next"), name("block", len(blocks) - 1)), node)

    def statements(self, body, owner):
        outer, changed, opens = self.lines, [], True
        for at, node in enumerate(body):
            is_docstring = at == 0 and kind(node) == "Expr" and kind(node.value) == "Constant"
            if opens and not is_docstring and getattr(node, "module", "") != "__future__":
                changed.append(ast.copy_location(ast.Expr(self.hit(node)), node))
                opens = False
            opens = opens or kind(node) in BRANCHING
            changed.append(node if is_docstring else self.visit(node))
        if len(changed) == 1 and kind(owner) != "Module":
            changed.append(ast.copy_location(ast.Expr(self.hit(body[0])), body[0]))
        self.lines = outer
        return changed

    def arm(self, node):
        outer = self.lines
        changed = ast.BoolOp(ast.And(), [self.hit(node), self.visit(node)])
        self.lines = outer
        return ast.copy_location(changed, node)

    def on_If(self, node):
        node.orelse = node.orelse or [ast.copy_location(ast.Pass(), node)]
        return self.generic_visit(node)

    def on_IfExp(self, node):
        return ast.IfExp(self.visit(node.test), self.arm(node.body), self.arm(node.orelse))

    def on_BoolOp(self, node):
        return ast.BoolOp(node.op, [self.visit(node.values[0]), *map(self.arm, node.values[1:])])

    def on_Lambda(self, node):
        return ast.Lambda(self.visit(node.args), self.arm(node.body))

    def on_ListComp(self, node):
        for at, loop in enumerate(node.generators):
            loop.iter = (self.arm if at else self.visit)(loop.iter)
            loop.ifs = [self.arm(test) for test in loop.ifs]
        for field, visit in (("elt", self.arm), ("key", self.arm), ("value", self.visit)):
            if hasattr(node, field):
                setattr(node, field, visit(getattr(node, field)))
        return node

    on_SetComp = on_DictComp = on_GeneratorExp = on_ListComp

    def on_match_case(self, node):
        self.lines.add(node.pattern.lineno)
        node.guard = node.guard and self.arm(node.guard)
        node.body = self.statements(node.body, node)
        return node

    def is_fixed(self, node):
        word = last_word(node)
        return is_notable(node) or word in self.constants or len(word) > 1 and word.isupper()

    def site(self, operator, is_fixed):
        comparisons.append((operator, is_fixed))
        return len(comparisons) - 1

    def inside(self, node):
        """Visits the operands, and tells whether there is room for a probe around them."""
        self.nesting += 1
        self.generic_visit(node)
        self.nesting -= 1
        return self.nesting < MAX_NESTING and len(comparisons) < MAX_COMPARISONS

    def on_Compare(self, node):
        if all(kind(operator) in ("Is", "IsNot") for operator in node.ops):
            return self.generic_visit(node)
        fixed = [self.is_fixed(each) for each in (node.left, *node.comparators)]
        if not self.inside(node):
            return node
        left, links, gates = node.left, [], []
        for at, (operator, right) in enumerate(zip(node.ops, node.comparators)):
            site = self.site(OPERATORS[type(operator)], fixed[at] or fixed[at + 1])
            links.append(call(member(site, "compare" if at + 1 == len(node.ops) else "link"), left, right))
            gates.append(name("open", site))
            left = member(site, "middle")
        if len(links) == 1:
            return ast.IfExp(gates[0], links[0], node)
        return ast.IfExp(ast.BoolOp(ast.Or(), gates), ast.BoolOp(ast.And(), links), node)

    def on_Call(self, node):
        if kind(node.func) != "Attribute" or node.func.attr not in SEARCHES or not node.args or node.keywords:
            return self.generic_visit(node)
        is_fixed = self.is_fixed(node.func.value) or self.is_fixed(node.args[0])
        if not self.inside(node):
            return node
        site = self.site("in", is_fixed)
        return ast.IfExp(name("open", site), call(member(site, "search"), node.func, *node.args), node)

    def among(self, key, members):
        site = self.site("in", True)
        return ast.IfExp(name("open", site), call(member(site, "among"), key, members), key)

    def on_Subscript(self, node):
        table = node.value
        if kind(table) == "Dict":
            table = ast.Constant(tuple(key.value for key in table.keys if kind(key) == "Constant"))
        elif not is_path(table) or self.constants.get(last_word(table)) != "Dict":
            return self.generic_visit(node)
        if self.inside(node) and kind(node.slice) in ("Name", "Attribute", "Call", "Subscript", "IfExp", "BinOp"):
            node.slice = self.among(node.slice, table)
        return node

    def on_Match(self, node):
        values = tuple(value for case in node.cases for value in values_in(case.pattern))
        self.generic_visit(node)
        if values and len(comparisons) < MAX_COMPARISONS:
            node.subject = self.among(node.subject, ast.Constant(values))
        return node


def constants_in(nodes):
    """The kind of value for each name that is given one written out."""
    found = {}
    for node in nodes:
        if kind(node) in ("Assign", "AnnAssign") and is_notable(node.value):
            for target in filter(is_path, getattr(node, "targets", None) or [node.target]):
                found[last_word(target)] = kind(node.value)
    return found


def main(paths):
    trees = {}
    for path in paths:
        try:
            with open(path, "rb") as source:
                text = source.read()
            compile(text, path, "exec", dont_inherit=True)
            trees[os.path.normpath(path).replace(os.sep, "/")] = ast.parse(text)
        except (SyntaxError, ValueError):
            pass  # The program finds that out for itself, if it ever imports the module.
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    constants = constants_in(nodes)
    draws = any("random" in (getattr(node, "name", ""), getattr(node, "module", "")) for node in nodes)
    sys.setrecursionlimit(5000)
    codes = {}
    for path, tree in trees.items():
        probed = ast.fix_missing_locations(Probes(path, constants).visit(tree))
        codes[os.path.relpath(path, os.path.dirname(paths[0]))] = compile(probed, path, "exec", dont_inherit=True)
    with open("traced.code", "wb") as target:
        marshal.dump((codes, len(blocks), comparisons, draws), target)
    with open("traced.json", "w") as target:
        json.dump([(path, sorted(lines)) for path, lines in blocks], target)


main(sys.argv[1:])
