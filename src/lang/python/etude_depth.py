"""Lets recursion go as deep as on LeetCode, whatever the Python and the system."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

GENERATOR = 0x20
# Enough for 150,000 levels. Many more would overflow the stack before Python could say so.
CALLS_IN_C = 900_000
THREAD_STACK = 256 << 20


def recursion_limit(code: "CodeType") -> int:
    """100,000 levels must fit. One through `@cache` counts twice, and through a generator five times.

    A higher limit than the code needs would only delay the verdict on recursion without end.
    """
    return 520_000 if has_generator(code) else 250_000


def has_generator(code: "CodeType") -> bool:
    inner = [part for part in code.co_consts if isinstance(part, type(code))]
    return bool(code.co_flags & GENERATOR) or any(map(has_generator, inner))


def allow_depth(limit: int) -> None:
    """It is for the calling thread.

    Python 3.12 and 3.13 also count calls that pass through C, as `@cache` and `max` do, and have no
    setting for that. In both, the count follows the recursion limit in the thread's state.
    """
    sys.setrecursionlimit(limit)
    if sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    try:
        ctypes = __import__("_ctypes")
    except ImportError:
        return
    integer, pointer = (type("C", (ctypes._SimpleCData,), {"_type_": it}) for it in "iP")
    settings = {"_flags_": ctypes.FUNCFLAG_PYTHONAPI, "_restype_": pointer}
    function = type("Function", (ctypes.CFuncPtr,), settings)
    state = function(ctypes.dlsym(ctypes.dlopen(None), "PyThreadState_Get"))()
    fields = [integer.from_address(state + 4 * at) for at in range(20)]  # type: ignore[attr-defined]
    for remaining, found, in_c in zip(fields, fields[1:], fields[2:]):
        if found.value == limit and 0 < limit - remaining.value < 100:
            in_c.value = CALLS_IN_C
            return


def run_on_large_stack(work: "Any") -> int:
    """Starts a thread, and returns its id. On macOS the main thread's stack is fixed at 16 MiB."""
    threads = __import__("_thread")
    threads.stack_size(THREAD_STACK)
    identity: int = threads.start_new_thread(work, ())
    return identity
