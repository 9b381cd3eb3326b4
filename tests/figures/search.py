from draw import beside, grid, spaced, table


def cell(place):
    return f"({place[0]},{place[1]})"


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
