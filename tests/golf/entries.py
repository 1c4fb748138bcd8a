"""Queens entries of every shape, for the command and the page alike."""

from clew.golf.judge import starter

PROGRAM = starter("queens")
BODY = "".join(f" {line}\n" for line in PROGRAM.splitlines()[1:-1])
FUNCTION = f"def f(n, x):\n{BODY} return 100 * covered / (w * h)\n"

RIGHT = {
    "raw streams": PROGRAM.replace("input()", "open(0).read()").replace(
        "print(", "open(1, 'w').write("
    ),
    "function, with a helper and a demonstration": (
        f"import functools\n{FUNCTION}@functools.cache\n"
        "def g(n, x): return add(f(n, x), 0)\ndef add(a, b): return a + b\nprint(g(8, 4))"
    ),
    "bare lambda": f"{FUNCTION}lambda n, x: f'{{f(n, x):.2f}}%'",
    "spoils its builtins and exits": (
        f"{PROGRAM}import builtins, sys\nsys.stdout.flush()\n"
        "builtins.input = builtins.map = builtins.str = sys.stdout = None\nsys.exit(0)"
    ),
}
WRONG = {
    "syntax error": ("print(", "crashed", "SyntaxError"),
    "right, then a hang": (f"{PROGRAM}while 1:0", "timeout", "still running"),
    "flood": ("while 1: print('9' * 9999)", "crashed", "printed more than"),
    "exit": ("import sys; sys.exit(3)", "crashed", "status 3"),
    "words": ("print('about half')", "wrong", "one number"),
}
