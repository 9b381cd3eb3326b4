from collections import Counter

from draw import spaced, table


def difference(values, others):
    return spaced((Counter(values) - Counter(others)).elements())


def top_k_heap(example):
    pushed = example.watch("if len(heap) > k:")
    kept = example.watch("for num in nums:")[1:]
    rows = [
        [
            now.num,
            spaced(sorted(now.heap)),
            difference(now.heap, end.heap),
            spaced(sorted(end.heap)),
        ]
        for now, end in zip(pushed, kept)
    ]
    return [table(["read", "after the push", "popped", "kept"], rows)]


def k_way_merge(example):
    start, *rounds = example.watch("while heap and")

    def entries(heap):
        return spaced(f"({value},{row},{index})" for value, row, index in sorted(heap))

    rows = [["-", entries(start.heap), spaced(start.merged)]] + [
        [entries([(now.value, now.row, now.index)]), entries(now.heap), spaced(now.merged)]
        for now in rounds
    ]
    return [
        [f"row {number}:  {spaced(values)}" for number, values in enumerate(start.rows)],
        table(["pop", "the heap afterwards", "output"], rows),
    ]


def two_heaps(example):
    states = example.watch("for num in nums:")
    halfway = example.watch("if len(upper) > len(lower):")
    rows = [
        [
            now.num,
            difference(middle.upper, before.upper),
            difference(middle.upper, now.upper),
            spaced(sorted(-value for value in now.lower)),
            spaced(sorted(now.upper)),
            now.medians[-1],
        ]
        for before, middle, now in zip(states, halfway, states[1:])
    ]
    return [table(["read", "moved up", "moved back", "lower", "upper", "median"], rows)]


def unlock_heap(example):
    opened = example.watch("taken.append")
    ended = example.watch("taken.append", after=True)
    jobs = example.args[0]
    rows = [
        [
            now.day,
            spaced(value for first, value in jobs if first == now.day),
            spaced((-value for value in sorted(now.heap)), "empty"),
            end.taken[-1],
        ]
        for now, end in zip(opened, ended)
    ]
    return [table(["day", "values that open", "the heap then", "answer"], rows)]
