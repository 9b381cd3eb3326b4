import runpy

from draw import beside, grid, spaced, table


def binary(value, width):
    """The lowest `width` bits, in two's complement if the value is negative."""
    return format(value % (1 << width), f"0{width}b")


def bitmask_encode(example):
    k = example.args[1]
    rows = [
        [now.key, binary(1 << (ord(now.key) - ord("a")), k), binary(now.mask, k), now.mask]
        for now in example.watch("mask |=", after=True)
    ]
    end = example.watch("return [")[0]
    return [
        table(["key", "its bit", "mask afterwards", "in decimal"], rows),
        table(
            ["", "in binary", "in decimal"],
            [
                [name, binary(value, k + 1), value]
                for name, value in [
                    (f"1 << {k}", 1 << k),
                    (f"(1 << {k}) - 1", end.all_keys),
                    ("the mask", end.mask),
                ]
            ],
        ),
    ]


def key_lock_step(example):
    now = example.watch("if cell.isupper()")[0]
    keys = "fedcba"
    bit = 1 << (ord(now.cell) - ord("A"))
    enter = runpy.run_path(str(example.path))["Solution"]().enterCell
    rows = []
    for cell in now.cell + "Bbc#.":
        result = enter(now.mask, cell)
        rows.append([cell, result, binary(result, len(keys)) if result >= 0 else "blocked"])
    return [
        beside(
            ["key", "the mask", f"the bit of {now.cell}", "their AND"],
            grid([keys, *(binary(value, len(keys)) for value in (now.mask, bit, now.mask & bit))]),
            gap=3,
        ),
        table(["cell", "result", "in binary"], rows),
    ]


def lowest_set_bit(example):
    before, after = example.watch("n &= n - 1"), example.watch("n &= n - 1", after=True)
    n = before[0].n
    parts = [
        ("n", n),
        ("n - 1", n - 1),
        ("n & (n - 1)", after[0].n),
        ("-n", -n),
        ("n & -n", after[0].powers[0]),
    ]

    def both(value):
        return f"{binary(value, 8)} = {value}"

    return [
        table(["", "in binary", "in decimal"], [[name, binary(v, 8), v] for name, v in parts]),
        table(
            ["n", "record", "n afterwards"],
            [[both(old.n), both(new.powers[-1]), both(new.n)] for old, new in zip(before, after)],
        ),
    ]


def subsets_by_mask(example):
    end = example.watch("return sums")[0]
    rows = [
        [
            mask,
            binary(mask, len(end.nums)),
            spaced((num for i, num in enumerate(end.nums) if mask & (1 << i)), empty="nothing"),
            total,
        ]
        for mask, total in enumerate(end.sums)
    ]
    return [table(["mask", "in binary", "picks", "sum"], rows)]


def xor_cancel(example):
    width = max(example.args[0]).bit_length()
    rows = [
        [now.num, binary(now.num, width), binary(now.odd, width), now.odd]
        for now in example.watch("odd ^= num", after=True)
    ]
    return [table(["value", "in binary", "result so far", "in decimal"], rows)]


def bitmask_dp(example):
    allowed = example.args[0]
    n = len(allowed)
    moves = example.watch("+= ways[mask]")
    rows = [
        [
            binary(now.mask, n),
            now.ways[now.mask],
            now.worker,
            spaced(
                binary(now.mask | (1 << move.job), n) for move in moves if move.mask == now.mask
            ),
        ]
        for now in example.watch("worker = bin", after=True)
    ]
    end = example.watch("return ways")[0]
    rows.append([binary(end.full, n), end.ways[end.full], "-", "-"])
    jobs = [[w, spaced(j for j, may in enumerate(row) if may)] for w, row in enumerate(allowed)]
    return [
        table(["worker", "may do the jobs"], jobs),
        table(["mask", "count", "next worker", "adds its count to"], rows),
    ]


def bit_columns(example):
    now = example.watch("return counts")[0]
    shown = [31, 3, 2, 1, 0]
    rows = [[num, *((num >> bit) & 1 for bit in shown)] for num in now.nums]
    rows.append(["count", *(now.counts[bit] for bit in shown)])
    return [table(["value", *(f"bit {bit}" for bit in shown)], rows)]
