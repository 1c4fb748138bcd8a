"""Tells from a maze bot's Python code whether it is a whole program, without running it.

A *whole program* reads standard input and prints its answers itself. Any other bot only defines a
function, `move` or `build`, and needs Clew to call that.
"""

import ast

from clew.guest import FUNCTIONS


def is_whole_program(code: str) -> bool:
    """Return whether the code reads standard input, and has no function that Clew should call."""
    nodes = list(ast.walk(syntax_tree(code)))
    return any(map(reads_input, nodes)) and not has_function_to_call(nodes)


def syntax_tree(code: str) -> ast.Module:
    """Parse code. If that fails, return an empty module: the error is reported when the bot plays."""
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse("")


def reads_input(node: ast.AST) -> bool:
    """Return whether a piece of syntax uses standard input."""
    match node:
        # `sys.stdin`, or an import of `stdin` or `fileinput`.
        case ast.Attribute(attr="stdin") | ast.alias(name="stdin" | "fileinput"):
            return True
        case ast.Call(func=ast.Name("input")):
            return True
        # A use of file descriptor 0, as in `open(0)` or `os.read(0, n)`.
        case ast.Call(args=[ast.Constant(0), *_]):
            return ast.unparse(node.func) in ("open", "os.read")
    return False


def has_function_to_call(nodes: list[ast.AST]) -> bool:
    """Return whether the code defines `move` or `build`, and its author's lines never call that."""
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    # A bot that was downloaded from the site ends with lines of ours (see `maze/harnesses/`), which
    # read the input and call its function. They define `_answer`, and use the module `builtins`.
    is_from_the_site = "_answer" in defined and "builtins" in used
    return is_from_the_site or any(name in defined - used for name in FUNCTIONS.values())
