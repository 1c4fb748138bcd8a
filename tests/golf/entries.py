"""Queens entries in many styles, right and wrong, for the command and the page alike."""

from typing import NamedTuple

from clew.golf.challenges import starter

FEW_BOARDS = ((8, 4), (1, 1), (5, 2), (4, 2))
PROGRAM = starter("queens")
BODY = "".join(f" {line}\n" for line in PROGRAM.splitlines()[1:-1])
FUNCTION = f"def f(n, x):\n{BODY} return 100 * covered / (w * h)\n"
READING = "map(int, input().split())"


class Sample(NamedTuple):
    code: str
    status: str = "passed"
    said: str = "Passed all"
    """Part of the summary."""
    form: str = "space"


def unmarked(look, mark):
    """Right, unless it finds the mark that an earlier case has left."""
    return Sample(f"import builtins, os, sys\nassert not ({look})\n{PROGRAM}{mark}")


SAMPLES = {
    "raw streams": Sample(
        PROGRAM.replace("input()", "open(0).read()").replace("print(", "open(1, 'w').write(")
    ),
    "a helper and a demonstration": Sample(
        f"import functools\n{FUNCTION}@functools.cache\n"
        "def g(n, x): return add(f(n, x), 0)\ndef add(a, b): return a + b\nprint(g(8, 4))",
        said="The judge called g, and ignored what was printed before.",
    ),
    "bare lambda": Sample(f"{FUNCTION}lambda n, x: f'{{f(n, x):.2f}}%'"),
    "curried": Sample(f"{FUNCTION}g = lambda n, more=0: lambda x: f(n, x)"),
    "writes, and returns a count": Sample(
        f"import sys\n{FUNCTION}lambda n, x: sys.stdout.write(str(f(n, x)))"
    ),
    "two lines": Sample(PROGRAM.replace(READING, "int(input()), int(input())"), form="lines"),
    "a comma": Sample(PROGRAM.replace(READING, "eval(input())"), form="comma"),
    "arguments": Sample(
        f"import sys\n{FUNCTION}print(f(*map(int, sys.argv[1:])))\ndef g(a, b): 0", form="arguments"
    ),
    "a function, given arguments": Sample(FUNCTION, form="arguments"),
    "a list": Sample(f"{FUNCTION}lambda it: f(*it)", form="list"),
    "swapped": Sample(
        f"{FUNCTION}lambda x, n: x <= n and f(n, x)", "wrong", "comes with x before n"
    ),
    "from 0": Sample(f"{FUNCTION}lambda n, x: f(n + 1, x + 1)", "wrong", "are 0-indexed"),
    "answers as it exits": Sample(f"{FUNCTION}exit(str(f(*{READING})))"),
    "a wrong program with a right function": Sample(
        f"import sys\n{FUNCTION}print(len(sys.argv))", "wrong", "Failed"
    ),
    "reads itself": Sample(f"assert 'itself' in open(__file__).read()\n{PROGRAM}"),
    "answers at exit": Sample(f"import atexit\n{FUNCTION}atexit.register(print, f(*{READING}))"),
    "recurses as deep as Python allows": Sample(f"g = lambda n: n and g(n - 1)\ng(995)\n{PROGRAM}"),
    "spoils its builtins and exits": Sample(
        f"{PROGRAM}import builtins, sys\nsys.stdout.flush()\n"
        "builtins.input = builtins.map = builtins.str = sys.stdout = None\nsys.exit(0)"
    ),
    "a function that spoils its builtins": Sample(
        f"import builtins\nbuiltins.str = builtins.open = builtins.callable = 0\n{FUNCTION}"
    ),
    "leaves at once": Sample(f"{PROGRAM}import os, sys; sys.stdout.flush(); os._exit(0)"),
    "marks a module": unmarked("hasattr(os, 'k')", "os.k = 1"),
    "marks a class": unmarked("hasattr(os.PathLike, 'k')", "os.PathLike.k = 1"),
    "marks the environment": unmarked("os.getenv('K')", "os.environ['K'] = '1'"),
    "leaves a file": unmarked(
        "os.path.exists('k')", "os.mkdir('k'); os.chdir('k'); open('k', 'w')"
    ),
    "closes its streams": unmarked("0", "sys.stdout.flush(); os.closerange(0, 3)"),
    "lowers decimal's precision": unmarked(
        "__import__('decimal').Decimal(1) / 8 != 0.125",
        "import decimal; decimal.getcontext().prec = 1",
    ),
    "syntax error": Sample("print(", "crashed", "On input 8 4: SyntaxError: '(' was never closed"),
    "name error": Sample("lambda n, x: m", "crashed", "On input 8 4: NameError: name 'm'"),
    "exit": Sample("import sys; sys.exit(3)", "crashed", "status 3"),
    "words": Sample("print('about half')", "wrong", "one number"),
    "an unused helper": Sample(f"{FUNCTION}def g(a, b): return a", "wrong", "The judge called g."),
    "another input": Sample(
        PROGRAM.replace(READING, "eval(input())"),
        "crashed",
        "passes if its input comes on one line, with a comma",
    ),
    "right, then a hang": Sample(f"{PROGRAM}while 1:0", "timeout", "still running"),
}
FLOOD = "while 1: print('9' * 9999)"
BEYOND_A_BROWSER = {
    "processes": "import subprocess; subprocess.run('true')",
    "32 bits": "len(range(2**40))",
    "256 MB": "bytes(2**29)",
    "too deep": "import functools\ng = functools.cache(lambda n: n and g(n - 1))\ng(480)",
}
"""Each comes before a right program."""
