"""The built-ins of Python 2 that solutions rely on. It runs in the solution's own globals."""

import builtins as _builtins
import functools as _functools
import itertools as _itertools
import queue as _queue
import string as _string
import sys as _sys
from typing import Any as _Any

xrange, unichr, long, unicode, basestring = range, chr, int, str, str
vars(_sys).update(maxint=_sys.maxsize)
vars(_string).update(
    lowercase=_string.ascii_lowercase,
    uppercase=_string.ascii_uppercase,
    letters=_string.ascii_letters,
)
vars(_itertools).update(izip=zip, imap=map, ifilter=filter, izip_longest=_itertools.zip_longest)
_sys.modules["Queue"] = Queue = _queue

# Any two objects could be compared, which heaps of (value, node) pairs rely on.
for _node in ("ListNode", "TreeNode"):
    globals()[_node].__lt__ = lambda self, other: id(self) < id(other)


class _Divisor:
    """`a / b` is written `a / _Divisor() / b`, which keeps the precedence of the operator."""

    def __init__(self, value: _Any = None) -> None:
        self.value = value

    def __rtruediv__(self, left: _Any) -> _Any:
        return _Divisor(left) if self.value is None else _divide(left, self.value)

    def __truediv__(self, right: _Any) -> _Any:
        return _divide(self.value, right)


def _divide(left: _Any, right: _Any) -> _Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def cmp(left: _Any, right: _Any) -> int:
    return int(left > right) - int(left < right)


def range(*bounds: int) -> "list[int]":
    return list(xrange(*bounds))


def map(function: _Any, *lists: _Any) -> "list[_Any]":
    return list(_builtins.map(function, *lists))


def zip(*lists: _Any) -> "list[_Any]":
    return list(_builtins.zip(*lists))


def filter(function: _Any, items: _Any) -> _Any:
    kept = _builtins.filter(function, items)
    return "".join(kept) if isinstance(items, str) else list(kept)


def round(number: float, digits: int = 0) -> float:
    scale = 10.0**digits
    return int(number * scale + (0.5 if number >= 0 else -0.5)) / scale


def sorted(items: _Any, cmp: _Any = None, key: _Any = None, reverse: bool = False) -> "list[_Any]":
    if cmp is None:
        return _builtins.sorted(items, key=key, reverse=reverse)
    wrap = _functools.cmp_to_key(cmp)
    return _builtins.sorted(items, key=lambda it: wrap(key(it) if key else it), reverse=reverse)
