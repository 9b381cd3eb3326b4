from draw import table


def digit_loop(example):
    steps = example.watch("while rest > 0")
    rows = [
        [old.rest, now.digit, "keep" if now.place > old.place else "drop", now.result, now.place]
        for old, now in zip(steps, steps[1:])
    ]
    return [table(["taken from", "digit", "action", "result", "place value"], rows)]


def carry_add(example):
    def digit(number, index):
        return number[index] if index < len(number) else "-"

    starts, ends = example.watch("total = carry"), example.watch("i += 1")
    rows = [
        [end.i, digit(end.a, end.i), digit(end.b, end.i), start.carry, end.total]
        + [end.digits[-1], end.carry]
        for start, end in zip(starts, ends)
    ]
    return [table(["index", "a", "b", "carry in", "total", "digit", "carry out"], rows)]


def fast_power(example):
    rows = [
        [now.result, now.base, now.exponent, "yes" if now.exponent % 2 else "no"]
        for now in example.watch("while exponent > 0")
    ]
    return [table(["result", "base", "exponent", "odd?"], rows)]


def euclid_gcd(example):
    steps = example.watch("while y != 0")
    rows = [[now.x, now.y, after.y] for now, after in zip(steps, steps[1:])]
    return [table(["first", "second", "remainder"], rows)]
