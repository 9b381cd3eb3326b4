"""Runs one case under pdb."""

from __future__ import annotations

import linecache
import os
import pdb  # noqa: T100
import signal
import traceback
from typing import Any, NoReturn

from etude_harness import Harness, main


class Debugger(pdb.Pdb):
    def do_quit(self, arg: str) -> NoReturn:
        """Leaves at once. pdb's own would go on to a class's next call."""
        os._exit(0)

    do_q = do_exit = do_EOF = do_quit


class DebugHarness(Harness):
    cases_file = "case.json"
    replies_file = os.devnull

    def apply(self, target: Any, values: list[Any]) -> Any:
        path, lines = self.task["path"], self.task["source"].splitlines(keepends=True)
        # pdb would read the file, which may have been saved again since.
        linecache.cache[path] = (0, None, lines, path)
        if isinstance(target, type) and self.task["kind"] != "class":
            return target(*values)
        # Ctrl-C should stop the code at its line, and not end it.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        debugger = Debugger(skip=["etude_*", "__main__"])
        try:
            return debugger.runcall(target, *values)
        except (Exception, KeyboardInterrupt) as error:
            print(*traceback.format_exception_only(type(error), error), end="")
            debugger.reset()
            debugger.interaction(None, error.__traceback__)
            raise


if __name__ == "__main__":
    main(DebugHarness)
