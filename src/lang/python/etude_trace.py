"""Runs one case, and records the line and the variables at each step."""

from __future__ import annotations

import io
import os
import sys
from types import FrameType
from typing import Any, NoReturn

from etude_given import NODE_NAMES
from etude_harness import Harness, main, to_json
from etude_roles import Roles
from etude_state import StateCopier, fields_of, is_data, node_kind

MOST_STEPS = 2000
MOST_BYTES = 4 << 20
LONGEST_OUTPUT = 1000


class Tracer(Harness):
    def answer(self, args: list[Any]) -> NoReturn:
        self.roles = Roles(self.task["source"])
        self.copier = StateCopier(self.roles)
        self.steps: list[Any] = []
        self.bytes_used = 0
        self.calls_begun = 0
        self.calls: list[tuple[FrameType, int]] = []
        self.is_raising = False
        self.output = sys.stdout = sys.stderr = io.StringIO()
        try:
            answer = [super().answer(args)]
            to_json(answer)
        except BaseException as error:
            self.finish(fault=[str(field) for field in self.describe(error)])
        self.finish(answer=answer)

    def apply(self, target: Any, values: list[Any]) -> Any:
        sys.settrace(self.on_call)
        try:
            return target(*values)
        finally:
            sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        # A comprehension, a lambda and the making of a node are each part of one line.
        makes_node = code.co_name == "__init__" and self.class_of(frame) in NODE_NAMES
        if code.co_filename != self.task["path"] or code.co_name.startswith("<") or makes_node:
            return None
        self.calls_begun += 1
        self.calls.append((frame, self.calls_begun))
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.is_raising = False
            self.record(frame, "line")
        elif event == "exception" and argument[0] is not StopIteration and not self.is_raising:
            self.is_raising = True
            self.record(frame, {"exception": f"{argument[0].__name__}: {argument[1]!s:.200}"})
        elif event == "return":
            # A call that an exception ends is reported as returning None.
            if not self.is_raising:
                self.record(frame, {"return": self.copier.variable("", argument)})
            self.calls.pop()
        return self.on_event

    def record(self, frame: FrameType, event: object) -> None:
        # The first call's nodes show where in the whole a recursion is.
        for value in self.calls[0][0].f_locals.values():
            self.copier.number(value)
        variables = [[name, self.copier.variable(name, it)] for name, it in variables_of(frame)]
        step = {
            "line": frame.f_lineno or frame.f_code.co_firstlineno,
            "event": event,
            "function": frame.f_code.co_name,
            "call": self.calls[-1][1],
            "depth": len(self.calls),
            "variables": variables,
            "nodes": self.copier.take_nodes(),
            "output": self.output.getvalue()[:LONGEST_OUTPUT],
        }
        self.output.seek(0)
        self.output.truncate()
        if len(self.steps) >= MOST_STEPS or self.bytes_used >= MOST_BYTES:
            self.finish(cut=True)
        self.steps.append(step)
        self.bytes_used += len(to_json(step))

    def finish(self, **ending: object) -> NoReturn:
        """Replies from wherever the code is, since it might catch an exception and go on."""
        roles = {"indices": self.roles.indices, "cells": self.roles.cells}
        self.send("answer " + to_json({"steps": self.steps, "cut": False, **roles, **ending}))
        os._exit(0)

    @staticmethod
    def class_of(frame: FrameType) -> str:
        return type(frame.f_locals.get("self")).__name__


def variables_of(frame: FrameType) -> list[tuple[str, object]]:
    """The local variables, the fields of `self`, and the file's own globals that the code uses."""
    variables = dict(frame.f_locals)
    if not node_kind(variables.get("self")):
        fields = fields_of(variables.pop("self", None))
        variables.update({f"self.{name}": value for name, value in fields.items()})
    for name in frame.f_code.co_names:
        if isinstance(frame.f_globals.get(name), (list, set, dict, int)):
            variables.setdefault(name, frame.f_globals[name])
    return [(name, value) for name, value in variables.items() if is_data(value)]


if __name__ == "__main__":
    main(Tracer)
