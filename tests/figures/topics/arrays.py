from draw import beside, grid, spaced, table


def complement_lookup(example):
    rows = [
        [now.num, now.target - now.num, spaced(sorted(now.seen), "empty"), yes_no(now.found[-1])]
        for now in example.watch("seen.add(num)")
    ]
    return [table(["value", "partner", "the set so far", "partner in it?"], rows)]


def yes_no(is_so):
    return "yes" if is_so else "no"


def frequency_count(example):
    letters = [chr(code) for code in range(ord("a"), ord(max(example.args[0])) + 1)]
    rows = [
        [now.letter, ord(now.letter), letters.index(now.letter), spaced(now.counts[: len(letters)])]
        for now in example.watch("+= 1", after=True)
    ]
    return [table(["letter", "code", "index", spaced(letters)], rows)]


def group_by_key(example):
    rows = []
    for now in example.watch(".append(word)", after=True):
        [(place, key)] = [
            (i, key) for i, key in enumerate(now.groups) if now.word in now.groups[key]
        ]
        groups = spaced(f"[{spaced(group)}]" for group in now.groups.values())
        rows.append([now.word, "".join(key), place, groups])
    return [table(["word", "key", "place", "the groups afterwards"], rows)]


def matrix_transform(example):
    swaps = example.watch("matrix[r][c], matrix[c][r] =", after=True)
    pictures = [[f"after ({now.r},{now.c})", *grid(now.matrix)] for now in swaps]
    return [beside(["at first", *grid(example.args[0])], *pictures)]


def prefix_suffix_scan(example):
    nums = example.args[0]

    def binary(value):
        return f"{value:0{max(nums).bit_length()}b}"

    forwards = [
        [i, f"{binary(now.num)} = {now.num}", binary(now.others[i])]
        for i, now in enumerate(example.watch("before |= num"))
    ]
    backwards = [
        [now.i, binary(now.others[now.i]), binary(now.after), f"{binary(answer)} = {answer}"]
        for now, answer in zip(example.watch("others[i] |= after"), reversed(example.answer))
    ]
    return [
        table(["index", "value", "OR of the left"], forwards),
        table(["index", "OR of the left", "OR of the right", "answer"], backwards),
    ]


def prefix_sums(example):
    nums, ranges = example.args
    totals = example.watch("return [")[0].before
    rows = [
        [
            f"{first} to {last}",
            f"{last + 1} and {first}",
            f"{totals[last + 1]} - {totals[first]}",
            got,
        ]
        for (first, last), got in zip(ranges, example.answer)
    ]
    columns = grid([range(len(totals)), [*nums, ""], totals])
    return [
        beside(["index", "value", "total before it"], columns, gap=3),
        table(["range", "entries", "subtract", "sum"], rows),
    ]


def running_best(example):
    line = "ending = max("
    rows = [
        [now.num, f"{now.ending} {signed(now.num)} = {now.ending + now.num}", now.num, then.ending]
        for now, then in zip(example.watch(line), example.watch(line, after=True))
    ]
    return [table(["value", "extend", "start afresh", "best ending here"], rows)]


def signed(value):
    return f"{'-' if value < 0 else '+'} {abs(value)}"


def spiral_walk(example):
    sides = {
        "ring = matrix[top]": ["top row", "rightwards"],
        "matrix[r][right]": ["right column", "downwards"],
        "matrix[bottom]": ["bottom row", "leftwards"],
        "matrix[r][left]": ["left column", "upwards"],
    }
    # A line with a comprehension reports several times, and the last is when it has finished.
    finished = {now.marker: now for now in example.watch(*sides, after=True)}
    rows, taken = [], 0
    for marker, now in finished.items():
        rows.append([*sides[marker], spaced(now.ring[taken:])])
        taken = len(now.ring)
    return [grid(example.args[0]), table(["side", "direction", "values taken"], rows)]


def range_reverse(example):
    rows = [
        [f"{now.left} and {now.right}", spaced(now.nums)]
        for now in example.watch("nums[left], nums[right] =", after=True)
    ]
    return [table(["indices swapped", "the list afterwards"], rows)]


def cyclic_sort(example):
    rows = [
        [now.i, now.nums[now.home], now.home, spaced(now.nums)]
        for now in example.watch("nums[i], nums[home] =", after=True)
    ]
    return [table(["at index", "value", "its home", "the list afterwards"], rows)]


def divide_and_conquer(example):
    rows = []
    for now in example.watch("nums[out] = left[i]", "nums[out] = right[j]"):
        if now.depth == 0:
            left, right = now.left[now.i :], now.right[now.j :]
            taken = (
                [f"{left[0]}, left", 0]
                if "left" in now.marker
                else [f"{right[0]}, right", len(left)]
            )
            rows.append([spaced(left), spaced(right), *taken])
    return [table(["left half", "right half", "taken", "inversions added"], rows)]
