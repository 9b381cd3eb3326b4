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


def read_write_pointers(example):
    states, rows = example.watch("for value in nums"), []
    for read, (now, then) in enumerate(zip(states, states[1:])):
        action = f"copy to {now.write}" if then.write > now.write else "skip"
        cells = [*then.nums[: then.write], "|", *then.nums[then.write :]]
        rows.append([read, then.value, action, spaced(cells)])
    return [table(["read at", "value", "action", "the list afterwards"], rows)]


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
