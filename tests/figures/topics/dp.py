from draw import beside, grid, spaced, table


def expand_from_centre(example):
    s = example.args[0]
    *matches, stop = example.watch("while left")
    rows = [
        [now.left, now.right, f"{s[now.left]} = {s[now.right]}", s[now.left : now.right + 1]]
        for now in matches
    ]
    rows.append([stop.left, stop.right, f"{s[stop.left]} ≠ {s[stop.right]}", "no wider, so stop"])
    return [
        beside(["index", "letter"], grid([range(len(s)), s]), gap=3),
        table(["left", "right", "letters", "palindrome"], rows),
    ]


def prefix_dp(example):
    steps = example.watch("best[i] +=", after=True)
    cost = example.args[0]
    rows = [[0, cost[0], "-", "-", steps[0].best[0]]]
    for now in steps:
        two_back = now.best[now.i - 2] if now.i > 1 else "-"
        rows.append([now.i, cost[now.i], two_back, now.best[now.i - 1], now.best[now.i]])
    return [table(["index", "cost", "total two back", "total one back", "total"], rows)]


def grid_dp(example):
    above, cost = example.args
    rows = [[0, above[0], "-", cost[0], example.watch("row[0] +=", after=True)[0].row[0]]]
    rows += [
        [now.c, above[now.c], now.row[now.c - 1], cost[now.c], now.row[now.c]]
        for now in example.watch("row[c] = ", after=True)
    ]
    return [table(["column", "total above", "total to the left", "cost", "total"], rows)]


def take_or_skip_dp(example):
    start = example.watch("take, skip = 0, 1", after=True)[0]
    rows = [["at the start", start.take, start.skip, start.take + start.skip]]
    for seat, now in enumerate(example.watch("if is_usable", after=True)):
        label = f"seat {seat}" if now.is_usable else f"seat {seat}, broken"
        rows.append([label, now.take, now.skip, now.take + now.skip])
    return [table(["", "taken", "skipped", "all sets"], rows)]


def two_sequence_dp(example):
    steps = example.watch("previous = row")
    rows = [["", "-", *example.args[1]], ["-", *steps[0].previous]]
    return [grid(rows + [[now.x, *now.row] for now in steps])]


def marks_by_round(example, loop, item):
    """The table of totals before the first round of `loop`, and after each round."""
    steps = example.watch(loop)
    labels = ["total", "at the start", *(f"after {item} {value}" for value in example.args[0])]
    marks = [["x" if marked else "." for marked in now.reachable] for now in steps]
    return beside(labels, grid([range(len(marks[0])), *marks]), gap=3)


def unbounded_knapsack(example):
    rows = [
        [now.size, now.total - now.size, now.total]
        for now in example.watch("reachable[total] = True")
    ]
    return [
        marks_by_round(example, "for size in", "size"),
        table(["size", "finds a mark at", "and so marks"], rows),
    ]


def zero_one_knapsack(example):
    steps = example.watch("if reachable[")
    rows = [
        [now.total, now.total - now.num]
        + (["yes", f"mark {now.total}"] if now.reachable[now.total - now.num] else ["no", "-"])
        for now in steps
        if now.num == steps[-1].num
    ]
    return [
        marks_by_round(example, "for num in", "value"),
        table(["total", "looks at", "marked?", "action"], rows),
    ]


def state_machine_dp(example):
    steps = example.watch("in_a, in_b = next_a", after=True)
    rows = [[day, now.a, now.b, now.in_a, now.in_b] for day, now in enumerate(steps)]
    return [table(["day", "A pays", "B pays", "total in A", "total in B"], rows)]


def interval_dp(example):
    rows = []
    for now in example.watch("cost[left][right] = ", after=True):
        left, right, cost = now.left, now.right, now.cost
        cuts = [f"{cost[left][cut]}+{cost[cut + 1][right]}" for cut in range(left, right)]
        piles = now.piles[left : right + 1]
        total = now.before[right + 1] - now.before[left]
        rows.append([f"{left} to {right}", spaced(piles), ", ".join(cuts), total, cost[left][right]])
    return [table(["range", "piles", "parts at each cut", "sum", "cost"], rows)]


def memo_dfs(example):
    rows = []
    for now in example.watch("longest[node] = best", after=True):
        neighbours = now.graph[now.node]
        answers = spaced(now.longest[node] for node in neighbours)
        rows.append([now.node, spaced(neighbours), answers, now.longest[now.node]])
    return [table(["node", "neighbours", "their answers", "its answer"], rows)]
