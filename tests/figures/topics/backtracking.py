from draw import beside, grid, spaced, table


def choose_or_skip(example):
    steps = example.watch("if len(chosen) == k", "chosen.append(", "selections.append(")
    outcomes = {"chosen.append(": "", "selections.append(": "record a copy"}
    rows = []
    for now in steps:
        if now.marker in outcomes:
            rows[-1][-1] = outcomes[now.marker]
            continue
        decided = now.number - 1
        verb = "choose" if decided in now.chosen else "skip"
        call = "  " * (now.depth - 1) + (f"{verb} {decided}" if decided else "start")
        rows.append([call, now.chosen, "too few left, so give up"])
    return [table(["call", "the list", "outcome"], rows)]


def arrange_with_used(example):
    rows = [
        [
            "  " * len(now.placed) + (f"place {now.placed[-1]}" if now.placed else "start"),
            now.placed,
            spaced(number for number, used in enumerate(now.used) if number and not used),
            "record a copy" if len(now.placed) == now.k else "",
        ]
        for now in example.watch("if len(placed) == k")
    ]
    return [table(["call", "the list", "unmarked", "outcome"], rows)]


def grid_backtracking(example):
    walls, row, col, _ = example.args
    rows, row_at_depth = [], {}
    for now in example.watch("if k == 0", "return 1", "return count"):
        if now.marker == "if k == 0":
            marked = [
                f"({r},{c})"
                for r, cells in enumerate(now.grid)
                for c, cell in enumerate(cells)
                if cell != walls[r][c]
            ]
            rows.append(["  " * now.depth + f"({now.row},{now.col})", now.k, spaced(marked)])
            row_at_depth[now.depth] = rows[-1]
        else:
            row_at_depth[now.depth].append(now.count if now.k else 1)
    picture = [["#" if wall else "." for wall in cells] for cells in walls]
    picture[row][col] = "S"
    return [grid(picture), table(["call", "steps left", "marked on arrival", "returns"], rows)]


def skip_duplicates(example):
    rows = []
    for now in example.watch("continue", "extend(i + 1)"):
        is_skipped = now.marker == "continue"
        turn = "  " * (now.depth - 1) + f"{'skip' if is_skipped else 'choose'} {now.nums[now.i]}"
        outcome = "record a copy" if len(now.chosen) == now.k else ""
        rows.append([turn, now.i, now.start, now.chosen, outcome])
    return [table(["turn", "index", "start", "the list", "outcome"], rows)]


def place_and_undo(example):
    def marked(marks):
        return spaced(index for index, is_marked in enumerate(marks) if is_marked)

    (board,) = example.args
    tests = example.watch("if board[row][col]")
    numbers = {(now.row, now.col): now.diagonal for now in tests}
    diagonals = [[numbers[row, col] for col in range(len(board))] for row in range(len(board))]
    rows = [
        [
            "  " * now.row + f"({now.row},{now.col})",
            marked(now.columns),
            marked(now.diagonals),
            "count 1" if now.row == now.n - 1 else "",
        ]
        for now in example.watch("count += place(")
    ]
    return [
        beside(grid(board), grid(diagonals)),
        table(["piece", "columns", "diagonals", "outcome"], rows),
    ]
