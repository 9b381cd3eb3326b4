"""Runs a block's model solution on its lesson's example, and reports its variables as it goes."""

import copy
import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import tomllib

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "src/lang/python"))

from etude_given import node_types
from etude_values import Codec


class Example:
    """`args` and `answer` are the lesson's, as JSON values."""

    def __init__(self, folder):
        self.path = folder / "solution.py"
        self.signature = tomllib.loads((folder / "drill.toml").read_text())["signature"]
        worked = tomllib.loads((folder / "lesson.toml").read_text())["worked"]
        self.args = json.loads(f"[{worked['args']}]")
        self.answer = json.loads(worked["answer"])

    def watch(self, *markers, after=False):
        """One step for each time that a line with one of the markers runs.

        A step has the variables as attributes, from before the line or else from after it. It
        also has `marker`, and `depth`, the number of unfinished calls around this one.
        """
        lines = self.path.read_text().splitlines()
        marked = {}
        for marker in markers:
            found = [number for number, line in enumerate(lines, 1) if marker in line]
            assert len(found) == 1, f"{len(found)} lines of {self.path} have {marker!r}"
            marked[found[0]] = marker
        steps, calls, unfinished = [], [], {}

        def record(frame, marker):
            variables = copy.deepcopy(dict(frame.f_locals))
            steps.append(SimpleNamespace(**{"depth": len(calls) - 1, **variables}, marker=marker))

        def trace(frame, event, _):
            if frame.f_code.co_filename != str(self.path):
                return None
            if event == "call":
                calls.append(frame)
            elif frame in unfinished:
                record(frame, unfinished.pop(frame))
            if event == "line" and frame.f_lineno in marked:
                if after:
                    unfinished[frame] = marked[frame.f_lineno]
                else:
                    record(frame, marked[frame.f_lineno])
            if event == "return":
                calls.pop()
            return trace

        names = node_types([])
        exec(compile("\n".join(lines), str(self.path), "exec"), names)  # noqa: S102
        sys.settrace(trace)
        try:
            self.call(names)
        finally:
            sys.settrace(None)
        assert steps, f"no line with {markers} ran"
        return steps

    def call(self, names):
        name, params = re.match(r"(\w+)\((.*?)\)", self.signature).groups()
        if "{" in self.signature:
            methods, args = self.args
            instance = names[name](*args[0])
            for method, given in zip(methods[1:], args[1:]):
                getattr(instance, method)(*given)
            return
        codec, args = Codec(names), copy.deepcopy(self.args)
        for index, param in enumerate(params.split(", ")):
            kind = param.split(": ")[1]
            if kind.endswith("Node"):
                args[index] = codec.decode(kind, args[index])
        getattr(names["Solution"](), name)(*args)
