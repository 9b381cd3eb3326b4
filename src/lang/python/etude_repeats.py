"""Counts how often a recursion that takes too long is called with the same arguments."""

from __future__ import annotations

import ast
import contextlib
import reprlib
import signal
import sys
from collections import Counter
from collections.abc import Callable, Hashable
from types import FrameType

MOST_CALLS = 20_000
MOST_SECONDS = 0.5
# Fewer repeats than this do not explain a timeout.
LEAST_CALLS_FOR_EACH = 10
LEAST_NESTING = 50


class Enough(BaseException):
    """Ends the code once enough calls have been seen."""


class CallCounter:
    def __init__(self, path: str, names: set[str]) -> None:
        self.path = path
        self.names = names
        self.calls = 0
        self.under_way: list[Hashable] = []
        self.returned: Counter[Hashable] = Counter()
        self.results: dict[Hashable, set[Hashable]] = {}
        self.first_calls: dict[Hashable, tuple[int, str]] = {}
        # An object that is known by its address must not be freed, or another could get it.
        self.kept: dict[int, object] = {}

    def on_event(self, frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if code.co_filename != self.path or code.co_name not in self.names:
            return
        if event == "call":
            names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
            values = [frame.f_locals[name] for name in names]
            call = (code, *map(self.key, values))
            if call not in self.first_calls:
                shown = ", ".join(map(short_text, names, values))
                self.first_calls[call] = (code.co_firstlineno, f"{code.co_name}({shown})")
            self.under_way.append(call)
            self.calls += 1
            if self.calls >= MOST_CALLS:
                stop()
        elif event == "return":
            call_ended = self.under_way.pop()
            self.returned[call_ended] += 1
            self.results.setdefault(call_ended, set()).add(self.key(result))

    def key(self, value: object) -> Hashable:
        if isinstance(value, (list, tuple)):
            return tuple(map(self.key, value))
        if isinstance(value, (set, dict)):
            return repr(value)
        if value is None or isinstance(value, (int, float, str)):
            return value
        self.kept[id(value)] = value
        return ("object", id(value))

    def slips(self) -> list[tuple[object, ...]]:
        for call, nesting in Counter(self.under_way).most_common(1):
            if nesting >= LEAST_NESTING:
                return [("calls-itself", *self.first_calls[call])]
        # A result that varies depends on more than the arguments, so keeping it would be wrong.
        is_pure = all(len(results) == 1 for results in self.results.values())
        distinct = len(self.first_calls)
        for call, times in self.returned.most_common(1):
            gives_result = self.results[call] != {None}
            if is_pure and gives_result and self.calls >= LEAST_CALLS_FOR_EACH * distinct:
                counts = [f"{count:,}" for count in (times, self.calls, distinct)]
                return [("repeated-calls", *self.first_calls[call], *counts)]
        return []


def short_text(name: str, value: object) -> str:
    return reprlib.repr(value) if value is None or isinstance(value, (int, str, tuple)) else name


def stop(*_: object) -> None:
    sys.setprofile(None)
    raise Enough


def is_recursive(function: ast.FunctionDef) -> bool:
    called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(ast.unparse(it).split(".")[-1] == function.name for it in called)


def changes_shared_state(function: ast.FunctionDef) -> bool:
    """Backtracking marks and unmarks, so its calls differ even where their arguments do not."""
    return any(
        isinstance(node, (ast.Nonlocal, ast.Global))
        or (isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.Attribute) and node.attr in {"add", "append", "remove", "pop"})
        for node in ast.walk(function)
    )


def repeated_calls(tree: ast.AST, path: str, run: Callable[[], object]) -> list[tuple[object, ...]]:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    recursive = [function for function in functions if is_recursive(function)]
    if not recursive:
        return []
    counter = CallCounter(path, {function.name for function in recursive})
    signal.signal(signal.SIGVTALRM, stop)
    with contextlib.suppress(BaseException):
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
        sys.setprofile(counter.on_event)
        run()
    sys.setprofile(None)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    can_keep_results = not any(map(changes_shared_state, recursive))
    return [slip for slip in counter.slips() if can_keep_results or slip[0] == "calls-itself"]
