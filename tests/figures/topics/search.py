from copy import copy

from draw import beside, grid, spaced, table

DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def cell(place):
    return f"({place[0]},{place[1]})"


def with_args(example, *args):
    other = copy(example)
    other.args = list(args)
    return other


def labelled(title, rows, cols, label):
    return [title, *grid([[label(r, c) for c in range(cols)] for r in range(rows)])]


def walled(title, walls, label):
    return labelled(
        title, len(walls), len(walls[0]), lambda r, c: "#" if walls[r][c] else label(r, c)
    )


def marked(walls, marks):
    return walled("the grid", walls, lambda r, c: marks.get((r, c), "."))


def grid_bfs(example):
    walls, start, goal = example.args
    taken = example.watch("queue.popleft()", after=True)
    waiting = example.watch("queue.popleft()")
    rows = [
        [cell((now.r, now.c)), now.steps[now.r][now.c], spaced(map(cell, following.queue))]
        for now, following in zip(taken, waiting[1:])
    ]
    rows.append([cell(goal), example.answer, "the goal, so stop"])

    def picture(label):
        return grid(
            [
                ["#" if wall else label(r, c) for c, wall in enumerate(row)]
                for r, row in enumerate(walls)
            ]
        )

    ends, steps = {tuple(start): "S", tuple(goal): "G"}, taken[-1].steps
    return [
        beside(
            ["the grid", *picture(lambda r, c: ends.get((r, c), "."))],
            ["distances at the end", *picture(lambda r, c: steps[r][c])],
        ),
        table(["take", "distance", "the queue afterwards"], rows),
    ]


def grid_neighbours(example):
    rows, cols, row, col = example.args
    marks = {(row, col): "X", **{tuple(place): "N" for place in example.answer}}
    tried = [
        [
            DIRECTIONS[now.dr, now.dc],
            cell((now.dr, now.dc)),
            cell((now.r, now.c)),
            "yes" if [now.r, now.c] in example.answer else "no",
        ]
        for now in example.watch("if 0 <= r")
    ]
    return [
        beside(
            labelled("the cells", rows, cols, lambda r, c: cell((r, c))),
            labelled("X and its neighbours", rows, cols, lambda r, c: marks.get((r, c), ".")),
        ),
        table(["move", "offset", "leads to", "in the grid?"], tried),
    ]


def state_bfs(example):
    walls, start, goal = example.args
    taken = example.watch("queue.popleft()", after=True)
    distances = {(now.r, now.c, now.crossed): now.steps for now in taken}
    titles = ["0 walls crossed", "1 wall crossed"]

    def cells_at(steps, crossed):
        found = [now for now in taken if (now.steps, now.crossed) == (steps, crossed)]
        return spaced(cell((now.r, now.c)) for now in found)

    def layer(crossed):
        def label(r, c):
            return distances.get((r, c, crossed), "-")

        return labelled(titles[crossed], len(walls), len(walls[0]), label)

    rows = [[steps, cells_at(steps, 0), cells_at(steps, 1)] for steps in range(example.answer + 1)]
    return [
        beside(marked(walls, {tuple(start): "S", tuple(goal): "G"}), layer(0), layer(1)),
        table(["distance", *titles], rows),
    ]


def multi_source_bfs(example):
    walls, sources = example.args
    first, *later = example.watch("while queue")
    rows = [["-", "-", spaced(map(cell, first.queue))]] + [
        [cell((now.r, now.c)), now.steps[now.r][now.c], spaced(map(cell, now.queue), "empty")]
        for now in later
    ]
    return [
        beside(
            marked(walls, dict(zip(map(tuple, sources), "ABC"))),
            walled("distances at the end", walls, lambda r, c: later[-1].steps[r][c]),
        ),
        table(["take", "distance", "the queue afterwards"], rows),
    ]


def distance_accumulator(example):
    walls, sources = example.args[:2]
    names = dict(zip(map(tuple, sources), "ABC"))
    finished = [now for now in example.watch("while queue") if not now.queue]

    def numbers(title, values):
        return walled(title, walls, lambda r, c: "-" if values[r][c] < 0 else values[r][c])

    searches = [numbers(f"from {names[tuple(now.source)]}", now.steps) for now in finished]
    return [
        beside(marked(walls, names), *searches),
        beside(numbers("total", finished[-1].total), numbers("reached", finished[-1].reached)),
    ]


def zero_one_bfs(example):
    (costs,) = example.args
    later = example.watch("while queue")[1:]

    def waiting(now):
        return spaced(f"{cell((r, c))}:{now.best[r][c]}" for r, c in now.queue)

    rows = [[cell((now.r, now.c)), now.best[now.r][now.c], waiting(now)] for now in later]
    last = example.watch("return best")[0]
    rows.append([cell((last.r, last.c)), example.answer, "the goal, so stop"])
    return [
        beside(["the grid", *grid(costs)], ["least costs at the end", *grid(last.best)]),
        table(["take", "cost", "the deque afterwards, front first"], rows),
    ]


def region_fill(example):
    later = example.watch("while stack")[1:]
    rows = [
        [cell((now.r, now.c)), now.size, spaced(map(cell, now.stack), "empty")] for now in later
    ]
    return [
        beside(["the grid", *grid(example.args[0])], ["at the end", *grid(later[-1].grid)]),
        table(["pop", "count", "the stack afterwards, top last"], rows),
    ]


def implicit_graph_bfs(example):
    tried = example.watch("if y not in seen")
    rows = [
        [
            now.x,
            now.moves,
            spaced(move.y for move in tried if move.x == now.x),
            spaced(number for number, _ in now.queue),
        ]
        for now in example.watch("while queue")[1:]
    ]
    last = example.watch("return moves")[0]
    rows.append([last.x, last.moves, "", "the target, so stop"])
    return [table(["take", "moves", "leads to", "the queue afterwards"], rows)]


def dial_neighbours(example):
    rows = [
        [
            now.i,
            "up" if now.turn == 1 else "down",
            f"({now.digit} + {now.turn}) % 10 = {now.turned}",
            now.neighbours[-1],
        ]
        for now in example.watch("neighbours.append", after=True)
    ]
    return [table(["dial", "click", "new digit", "new code"], rows)]


def word_neighbours(example):
    tried = example.watch("if letter != original")
    rows = []
    for position in range(len(example.args[0])):
        made = [now.candidate for now in tried if now.i == position]
        known = [word for word in made if word in tried[0].known]
        kept = [word for word in known if word in example.answer]
        rows.append([position, f"{made[0]} {made[1]} ... {made[-1]}", spaced(known), spaced(kept)])
    return [table(["position", "candidates", "in the set", "kept"], rows)]


def snaking_coordinates(example):
    n, square = example.args
    runs = {
        number: with_args(example, n, number).watch("return [")[0] for number in range(1, n * n + 1)
    }
    places = {number: (n - 1 - now.level, now.col) for number, now in runs.items()}
    numbers = {place: number for number, place in places.items()}
    before = runs[square].level * n
    rows = [
        [number, number - 1, runs[number].level, runs[number].along, *places[number]]
        for number in range(before, before + n + 2)
    ]
    return [
        beside(
            ["", *(f"row {r}" for r in range(n))],
            labelled("the board", n, n, lambda r, c: numbers[r, c]),
            ["", *(f"level {runs[numbers[r, 0]].level}" for r in range(n))],
            gap=3,
        ),
        table(["square", "minus 1", "level", "place", "row", "column"], rows),
    ]


def dice_neighbours(example):
    board, square = example.args
    n = len(board)
    places = {}
    for before in range(n * n):
        now = with_args(example, board, before).watch("return board[")[0]
        places[now.landed] = (n - 1 - now.level, now.col)
    numbers = {place: number for number, place in places.items()}
    rows = [
        [now.landed - square, now.landed, cell(places[now.landed]), now.jump, now.ends[-1]]
        for now in example.watch("ends.append", after=True)
    ]
    return [
        beside(
            labelled("the squares", n, n, lambda r, c: numbers[r, c]), ["the board", *grid(board)]
        ),
        table(["roll", "lands on", "cell", "which holds", "ends on"], rows),
    ]


def portal_index(example):
    (board,) = example.args
    cols, rows = len(board[0]), []
    for now in example.watch(".append(", after=True):
        cells = now.portals[ord(now.cell) - ord("A")]
        number = f"{now.r} * {cols} + {now.c} = {cells[-1]}"
        rows.append([cell((now.r, now.c)), now.cell, number, spaced(cells)])
    return [
        beside(
            ["the grid", *grid(board)],
            labelled("cell numbers", len(board), cols, lambda r, c: r * cols + c),
        ),
        table(["cell", "letter", "number", "that letter's list"], rows),
    ]
