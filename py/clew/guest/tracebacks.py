"""Errors as their author needs to see them: with their own lines, and none of ours."""

import linecache
from traceback import StackSummary, TracebackException
from types import CodeType

FILENAME = "your code"


def compiled(code: str) -> CodeType:
    linecache.cache[FILENAME] = len(code), None, code.splitlines(keepends=True), FILENAME
    return compile(code, FILENAME, "exec", dont_inherit=True)


def format_traceback(error: BaseException) -> str:
    account = TracebackException.from_exception(error, limit=-20)
    account.stack = StackSummary.from_list([it for it in account.stack if it.filename == FILENAME])
    return "".join(account.format())
