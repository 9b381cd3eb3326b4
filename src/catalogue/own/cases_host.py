"""Runs after a drill's cases.py, among its globals, and serves etude's requests to it."""

import json as etude_json
import os as etude_os
import random as etude_random
from collections.abc import Sequence as EtudeSequence
from typing import Any as EtudeAny
from typing import Union as EtudeUnion

EtudeRange = tuple[int, int]
EtudeSize = EtudeUnion[int, EtudeRange]


def etude_range(size: EtudeSize) -> EtudeRange:
    return (size, size) if isinstance(size, int) else size


class EtudeDraw:
    """Hands each draw to etude, whose shapes and shrinking then serve this generator too."""

    def chance(self, probability: float) -> EtudeAny:
        return self._ask("chance", probability)

    def pick(self, options: EtudeSequence[EtudeAny]) -> EtudeAny:
        return options[self._ask("index", len(options))]

    def ints(self, length: EtudeSize, values: EtudeRange) -> EtudeAny:
        return self._ask("ints", [etude_range(length), values])

    def distinct(self, length: EtudeSize, values: EtudeRange) -> EtudeAny:
        return self._ask("distinct", [etude_range(length), values])

    def text(self, length: EtudeSize, alphabet: str) -> EtudeAny:
        return "".join(alphabet[at] for at in self.ints(length, (0, len(alphabet) - 1)))

    def grid(self, rows: EtudeSize, columns: EtudeSize, cells: EtudeSequence[EtudeAny]) -> EtudeAny:
        indices = self._ask("grid", [etude_range(rows), etude_range(columns), len(cells)])
        return [[cells[at] for at in row] for row in indices]

    def tree(self, nodes: EtudeSize, values: EtudeRange) -> EtudeAny:
        return self._ask("tree", [etude_range(nodes), values])

    def search_tree(self, nodes: EtudeSize, values: EtudeRange) -> EtudeAny:
        return self._ask("search_tree", [etude_range(nodes), values])

    def graph(self, nodes: EtudeSize, most_edges: int) -> EtudeAny:
        return self._ask("graph", [etude_range(nodes), most_edges])

    def len(self, low: int, high: int) -> EtudeAny:
        return self._ask("len", [low, high])

    def int(self, low: int, high: int) -> EtudeAny:
        return self._ask("int", [low, high])

    def _ask(self, kind: str, limits: EtudeAny) -> EtudeAny:
        # To etude this is one more answer, and the drawn value is one more case.
        request = etude_json.dumps({"draw": {kind: limits}})
        etude_os.write(4, f"answer {request}\n".encode())
        line = b""
        while not line.endswith(b"\n"):
            line += etude_os.read(3, 1 << 16) or b"[]\n"
        drawn, error = etude_json.loads(line)
        if error:
            raise ValueError(f"draw.{kind}: {error}")
        return drawn


def etude_cases(name: str, args: list[EtudeAny]) -> EtudeAny:
    functions = globals()
    if name == "defined":
        return [name for name, value in functions.items() if callable(value)]
    if name == "generate":
        # The harness seeds `random`, which would hide from `verify` that a generator depends on it.
        etude_random.seed()
        return {"done": functions[name](EtudeDraw())}
    if name == "large":
        etude_random.seed(args.pop())
    try:
        return functions[name](*args)
    except AssertionError as error:
        if name not in ("valid", "check"):
            raise
        return str(error) or False
    except (LookupError, TypeError) as error:
        # An answer may hold any index or type. One that a checker trips over is wrong.
        if name != "check":
            raise
        return f"`check` in cases.py cannot take this answer: {error!r}"
