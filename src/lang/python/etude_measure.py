"""Finds the memory that a call holds, and the nodes that it returns without being given them."""

from __future__ import annotations

from etude_harness import Harness, main
from etude_values import Codec, list_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The accelerator behind `tracemalloc`, which is slow to import.
_tracemalloc = __import__("_tracemalloc")
POINTER_BYTES, NUMBER_BYTES = 8, 32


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
        # Lists are copied while traced, so that replacing or shortening one shows as no growth.
        _tracemalloc.start()
        args = [with_new_lists(arg) for arg in args]
        try:
            return super().answer(args)
        finally:
            _tracemalloc.stop()

    def apply(self, target: Any, values: list[Any]) -> Any:
        old_numbers = large_numbers(values)
        _tracemalloc.reset_peak()
        before = _tracemalloc.get_traced_memory()[0]
        items = count_items(values)
        result = target(*values)
        held = _tracemalloc.get_traced_memory()[1] - before
        # `del nums[i:]` works in place, but CPython copies the pointers that it removes.
        held -= POINTER_BYTES * max(items - count_items(values), 0)
        # A number written over another is a new object, though it takes no new cell.
        held -= NUMBER_BYTES * len(large_numbers(values).keys() - old_numbers.keys())
        self.bytes_held = max(self.bytes_held, held)
        return result


def count_items(values: list[Any]) -> int:
    return sum(len(value) for value in values if isinstance(value, list))


def large_numbers(values: list[Any]) -> dict[int, int]:
    """The ints in these lists and their rows by `id`, without those that CPython shares."""
    found: dict[int, int] = {}
    for value in values:
        if isinstance(value, list):
            found.update(large_numbers(value))
        elif isinstance(value, int) and not -5 <= value <= 256:
            found[id(value)] = value
    return found


def with_new_lists(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    return [row[:] for row in value] if value and isinstance(value[0], list) else value[:]


if __name__ == "__main__":
    main(Measurer)
