from draw import beside, grid, table


def halvings(example):
    """The variables before and after each turn of the loop."""
    states = example.watch("while low < high")
    return zip(states, states[1:])


def move(now, then):
    return f"low = {then.low}" if then.low > now.low else f"high = {then.high}"


def lower_bound(example):
    nums, _ = example.args
    rows = [
        [
            now.low,
            now.high,
            then.mid,
            nums[then.mid],
            "yes" if then.low > now.low else "no",
            move(now, then),
        ]
        for now, then in halvings(example)
    ]
    return [
        beside(["index", "value"], grid([range(len(nums)), nums]), gap=3),
        table(["low", "high", "middle", "value", "too small?", "so"], rows),
    ]


def search_on_answer(example):
    ropes, _ = example.args
    rows = []
    for now, then in halvings(example):
        pieces = [rope // then.mid for rope in ropes]
        count = f"{' + '.join(map(str, pieces))} = {sum(pieces)}"
        enough = "yes" if then.low > now.low else "no"
        rows.append([now.low, now.high, then.mid, count, enough, move(now, then)])
    return [table(["low", "high", "middle", "pieces", "enough?", "so"], rows)]
