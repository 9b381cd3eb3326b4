"""Finds the memory that a call holds, and the nodes that it returns without being given them."""

from __future__ import annotations

from etude_harness import Harness, main
from etude_values import Codec, list_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The accelerator behind `tracemalloc`, which is slow to import.
_tracemalloc = __import__("_tracemalloc")


class CountingCodec(Codec):
    def __init__(self, harness: Harness) -> None:
        super().__init__(harness.names)
        self.harness = harness
        self.given: dict[int, Any] = {}

    def linked_list(self, values: list[int]) -> list[Any]:
        nodes = super().linked_list(values)
        self.given.update(zip(map(id, nodes), values))
        return nodes

    def list_values(self, head: Any) -> list[Any]:
        nodes = list_nodes(head)
        self.harness.new_nodes += sum(self.given.get(id(node)) != node.val for node in nodes)
        return [node.val for node in nodes]


class Measurer(Harness):
    def new_codec(self) -> Codec:
        return CountingCodec(self)

    def answer(self, args: list[Any]) -> Any:
        # Rows are copied while traced, so that replacing one shows as no growth.
        _tracemalloc.start()
        args = [with_new_rows(arg) for arg in args]
        try:
            return super().answer(args)
        finally:
            _tracemalloc.stop()

    def apply(self, target: Any, values: list[Any]) -> Any:
        _tracemalloc.reset_peak()
        before = _tracemalloc.get_traced_memory()[0]
        result = target(*values)
        self.bytes_held = max(self.bytes_held, _tracemalloc.get_traced_memory()[1] - before)
        return result


def with_new_rows(value: Any) -> Any:
    is_matrix = isinstance(value, list) and value and isinstance(value[0], list)
    return [row[:] for row in value] if is_matrix else value


if __name__ == "__main__":
    main(Measurer)
