import random

from draw import spaced, table


def bracketed(nums, first, last):
    """The list with brackets round a window, each value staying in its column."""
    return "".join(
        f"{'[' if i == first else ' '}{value}{']' if i == last else ' '}"
        for i, value in enumerate(nums)
    )


def fixed_window(example):
    nums, k = example.args
    first = example.watch("for i in range(k, len(nums))")[0]
    rows = [[bracketed(nums, 0, k - 1), "", "", first.total, first.best]]
    for now in example.watch("best = max(", after=True):
        window = bracketed(nums, now.i - k + 1, now.i)
        rows.append([window, nums[now.i], nums[now.i - k], now.total, now.best])
    return [table(["window", "enters", "leaves", "sum", "best"], rows)]


def merge_pointers(example):
    first, second = example.args
    states, rows = example.watch("while i < len(first)"), []
    for now, then in zip(states, states[1:]):
        passed = first[now.i] if then.i > now.i else second[now.j]
        action = "record" if len(then.shared) > len(now.shared) else "pass"
        lists = [bracketed(first, now.i, now.i), bracketed(second, now.j, now.j)]
        rows.append([*lists, f"{action} {passed}", spaced(then.shared)])
    return [table(["first", "second", "action", "shared"], rows)]


def opposite_pointers(example):
    nums, _ = example.args
    states, rows = example.watch("while left < right"), []
    for now, then in zip(states, states[1:]):
        small, large = nums[now.left], nums[now.right]
        action = f"count {then.count - now.count} pairs, drop {small}"
        rows.append(
            [
                bracketed(nums, now.left, now.right),
                f"{small} + {large} = {small + large}",
                action if then.left > now.left else f"drop {large}",
                then.count,
            ]
        )
    return [table(["in play", "the ends", "action", "count"], rows)]


def quickselect(example):
    random.seed(7)  # The prose describes the pivots that this seed picks.
    rows = [
        [
            f"{now.first} to {now.last}",
            now.pivot,
            spaced(now.nums[now.first : now.low]),
            spaced(now.nums[now.low : now.high + 1]),
            spaced(now.nums[now.high + 1 : now.last + 1]),
            "below" if now.k < now.low else "above" if now.k > now.high else "equal",
        ]
        for now in example.watch("if k < low")
    ]
    return [table(["indices", "pivot", "below", "equal", "above", "k is in"], rows)]


def read_write_pointers(example):
    states, rows = example.watch("for value in nums"), []
    for read, (now, then) in enumerate(zip(states, states[1:])):
        action = f"copy to {now.write}" if then.write > now.write else "skip"
        cells = [*then.nums[: then.write], "|", *then.nums[then.write :]]
        rows.append([read, then.value, action, spaced(cells)])
    return [table(["read at", "value", "action", "the list afterwards"], rows)]


def three_way_partition(example):
    states, rows = example.watch("while read <= high"), []
    for now, then in zip(states, [*states[1:], None]):
        if then is None:
            action = "stop"
        elif then.high < now.high:
            action = "swap with high"
        else:
            action = "swap with low" if then.low > now.low else "move on"
        borders = [0, now.low, now.read, now.high + 1, len(now.nums)]
        regions = [spaced(now.nums[start:end]) for start, end in zip(borders, borders[1:])]
        rows.append([*regions, action])
    return [table(["below", "equal", "unread", "above", "action"], rows)]


def variable_window(example):
    nums, _ = example.args
    grown = example.watch("total += value", after=True)
    rows = [
        [
            now.value,
            now.total,
            spaced(nums[now.left : then.left]),
            bracketed(nums, then.left, then.right),
            then.total,
            then.best,
        ]
        for now, then in zip(grown, example.watch("best = max(", after=True))
    ]
    return [table(["enters", "sum", "leaving", "window afterwards", "its sum", "best"], rows)]
