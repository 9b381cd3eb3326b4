"""Finds the loop in which interrupted code is stuck, by letting it run a moment longer."""

from __future__ import annotations

import ast
import signal
import sys
from collections.abc import Callable
from types import FrameType

WATCH_SECONDS = 0.02
# All of a very deep stack would take too long to read.
FRAMES_READ = 100

Place = tuple[FrameType, int]


class LoopFinder:
    def __init__(self, path: str, source: str, report: Callable[[str, list[Place]], None]) -> None:
        self.path = path
        self.report = report
        nodes = ast.walk(ast.parse(source))
        self.loops = [node for node in nodes if isinstance(node, (ast.For, ast.While))]
        self.lines_run: dict[FrameType, set[int]] = {}

    def watch(self, frame: FrameType) -> None:
        for each, _ in self.places(frame):
            each.f_trace = self.note_line
        # This turns tracing on, for the frames above alone.
        sys.settrace(lambda *_: None)
        signal.signal(signal.SIGALRM, self.finish)
        signal.setitimer(signal.ITIMER_REAL, WATCH_SECONDS)

    def note_line(self, frame: FrameType, _event: str, _argument: object) -> None:
        self.lines_run.setdefault(frame, set()).add(line_of(frame))

    def finish(self, _number: int, frame: FrameType | None) -> None:
        sys.settrace(None)
        places = self.places(frame)
        # Whatever is stuck keeps its callers waiting, so it is the outermost frame that moved.
        moved = [at for at, (each, _) in enumerate(places) if each in self.lines_run]
        for at in moved[:1] or range(len(places))[-1:]:
            stuck, line = places[at]
            if loop := self.loop_around(self.lines_run.get(stuck, set()) | {line}):
                self.report("stopped-in-loop", [*places[:at], (stuck, loop)])
        self.report("stopped", places)

    def loop_around(self, lines: set[int]) -> int:
        """The first line of the innermost loop that holds all these, or 0."""
        around = (
            loop.lineno
            for loop in self.loops
            if loop.lineno <= min(lines) and max(lines) <= (loop.end_lineno or 0)
        )
        return max(around, default=0)

    def places(self, frame: FrameType | None) -> list[Place]:
        """The learner's frames, outermost first."""
        places: list[Place] = []
        while frame is not None and len(places) < FRAMES_READ:
            if frame.f_code.co_filename == self.path:
                places.append((frame, line_of(frame)))
            frame = frame.f_back
        # Signals are handled as a call begins, where its `def` line says nothing.
        if len(places) > 1 and places[0][1] == places[0][0].f_code.co_firstlineno:
            del places[0]
        return places[::-1]


def line_of(frame: FrameType) -> int:
    return frame.f_lineno or frame.f_code.co_firstlineno
