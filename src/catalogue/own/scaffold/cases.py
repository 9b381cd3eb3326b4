"""Optional, as is each function: without this file, the drill's examples are its cases."""

from typing import Any


def generate(draw: Any) -> tuple[list[int]]:
    """One small input, with an item per argument. Take all randomness from `draw`."""
    return (draw.ints((1, 50), (-1000, 1000)),)


def large() -> list[dict[str, Any]]:
    """Inputs at the limits. A smaller `twin` of the same shape lets etude notice slow code."""
    rises = [index % 2001 - 1000 for index in range(100_000)]
    return [{"name": "long rises", "args": (rises,), "twin": (rises[:4000],)}]


def valid(nums: list[int]) -> None:
    assert 1 <= len(nums) <= 100_000, "nums has 1 to 100,000 values"
    assert all(-1000 <= value <= 1000 for value in nums), "values are -1,000 to 1,000"


def brute(nums: list[int]) -> int:
    """The answer by another method, for `etude verify`."""
    runs = (nums[start:end] for end in range(len(nums) + 1) for start in range(end))
    return max(len(run) for run in runs if run == sorted(set(run)))
