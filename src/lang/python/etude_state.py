"""Copies the variables of running code into JSON values, without calling any of that code."""

from __future__ import annotations

import contextlib
import math
from collections import deque
from itertools import islice
from types import ModuleType
from typing import Any

from etude_roles import Roles

MOST_ITEMS = 100
MOST_VALUES_OF_VARIABLE = 1000
MOST_DEPTH = 5
MOST_NODES = 64
LONGEST_TEXT = 200

SEQUENCES = {deque: "queue", tuple: "tuple", set: "set", frozenset: "set", list: "list"}
LABEL_FIELDS = ("key", "val", "value")


def fields_of(value: object) -> dict[str, Any]:
    slots = getattr(type(value), "__slots__", ())
    in_slots = {name: getattr(value, name, None) for name in slots}
    return {**in_slots, **getattr(value, "__dict__", {})}


def node_kind(value: object) -> str | None:
    names = fields_of(value).keys()
    if names.isdisjoint(LABEL_FIELDS):
        return None
    if "left" in names and "right" in names:
        return "tree"
    return "list" if "next" in names else "graph" if "neighbors" in names else None


def is_data(value: object) -> bool:
    return not (callable(value) or isinstance(value, ModuleType))


class StateCopier:
    def __init__(self, roles: Roles) -> None:
        self.roles = roles
        # The nodes are kept too, so that no later one gets the address of one that was freed.
        self.numbers: dict[int, tuple[int, object]] = {}
        self.found: dict[int, object] = {}
        self.values_left = 0

    def variable(self, name: str, value: object) -> Any:
        self.values_left = MOST_VALUES_OF_VARIABLE
        if type(value) is int and 0 <= value < 2**64 and self.roles.is_mask(name):
            return {"mask": value}
        return self.copy(value, 0, self.roles.kind_of(name))

    def copy(self, value: Any, depth: int, list_kind: str = "list") -> Any:
        self.values_left -= 1
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int):
            return (
                value if abs(value) < 2**63 else {"text": f"a number of {value.bit_length()} bits"}
            )
        if isinstance(value, float):
            return value if math.isfinite(value) else {"text": repr(value)}
        if isinstance(value, str):
            return value if len(value) <= LONGEST_TEXT else value[:LONGEST_TEXT] + "…"
        if node_kind(value):
            return {"node": self.number(value)}
        if depth >= MOST_DEPTH or self.values_left <= 0:
            return {"text": "…"}
        if isinstance(value, dict):
            pairs = islice(value.items(), MOST_ITEMS)
            entries = [[self.copy(part, depth + 1) for part in pair] for pair in pairs]
            return {"map": [entries, len(value)]}
        for python_type, kind in SEQUENCES.items():
            if isinstance(value, python_type):
                return self.sequence(value, list_kind if kind == "list" else kind, depth)
        fields = fields_of(value).items()
        if not fields:
            return {"text": repr(value) if type(value) is range else type(value).__name__}
        copied = [[name, self.copy(field, depth + 1)] for name, field in fields]
        return {"object": [type(value).__name__, copied]}

    def sequence(self, value: Any, kind: str, depth: int) -> Any:
        items = list(islice(value, MOST_ITEMS))
        if kind == "set" and not any(map(fields_of, items)):
            with contextlib.suppress(TypeError):
                items = sorted(items)
        return {"items": [kind, [self.copy(item, depth + 1) for item in items], len(value)]}

    def number(self, node: object) -> int | None:
        if not node_kind(node):
            return None
        number, _ = self.numbers.setdefault(id(node), (len(self.numbers), node))
        self.found.setdefault(number, node)
        return number

    def take_nodes(self) -> dict[str, Any]:
        """The nodes met since the last call, and those that they link to."""
        copied: dict[str, Any] = {}
        while len(copied) < min(len(self.found), MOST_NODES):
            number, node = list(self.found.items())[len(copied)]
            fields, kind = fields_of(node), node_kind(node)
            labels = [fields[name] for name in LABEL_FIELDS if name in fields]
            links: Any
            if kind == "tree":
                links = [self.number(fields["left"]), self.number(fields["right"])]
            elif kind == "list":
                links = self.number(fields["next"])
            else:
                others = fields["neighbors"] if isinstance(fields["neighbors"], list) else []
                links = [self.number(other) for other in others if node_kind(other)]
            # A label that is a node again could lead round in a circle.
            shown = [self.copy("node" if node_kind(it) else it, MOST_DEPTH) for it in labels]
            label = {"items": ["tuple", shown, len(shown)]} if len(shown) > 1 else shown[0]
            copied[str(number)] = {str(kind): [label, links]}
        self.found = {}
        return copied
