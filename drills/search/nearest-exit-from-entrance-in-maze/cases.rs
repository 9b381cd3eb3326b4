use maze::MAX_SIDE;

const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> (Vec<Vec<char>>, Cell) {
    let mut board = draw.board_like(maze::SIDE, maze::SIDE, &['.', '+'], |rng| {
        let (rows, columns) = rng.grid_size(maze::SIDE, maze::SIDE);
        let walls = rng.walls(rows, columns);
        // With an open border the nearest exit is only a step or two away.
        let walls = if rng.chance(0.7) {
            with_few_exits(rng, &walls)
        } else {
            walls
        };
        paint(&walls, 0, 1)
    });
    let entrance = draw.place(&mut board, '.').unwrap_or_default();
    (board.cells, entrance)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let room = |side: usize| enclosed(&vec![vec![false; side - 2]; side - 2]);
    let with_ends = |mut walls: Vec<Vec<bool>>, (r, c): Cell| {
        walls[r][c] = false;
        (paint(&walls, '.', '+'), (1, 1))
    };
    let winding = enclosed(&Rng::corridor(MAX_SIDE - 3, MAX_SIDE - 2));
    vec![
        Large::growing("an empty room with a far exit", [14, MAX_SIDE], |side| {
            with_ends(room(side), (side - 1, side - 2))
        })
        .exposes("seen-in-a-list"),
        Large::new(
            "an empty room with no exit",
            with_ends(room(MAX_SIDE), (1, 1)),
        ),
        Large::new(
            "one winding corridor",
            with_ends(winding, (MAX_SIDE - 2, MAX_SIDE - 2)),
        ),
    ]
}

/// Every maze of these sizes, with each free cell as the entrance.
fn small_space() -> Vec<(Vec<Vec<char>>, Cell)> {
    let mut inputs = Vec::new();
    for (rows, columns) in [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)] {
        let lists = every_list(&['.', '+'], rows * columns);
        for cells in lists.iter().filter(|cells| cells.len() == rows * columns) {
            let maze = Vec::from_iter(cells.chunks(columns).map(<[char]>::to_vec));
            inputs.extend(
                cells_with(&maze, '.')
                    .into_iter()
                    .map(|cell| (maze.clone(), cell)),
            );
        }
    }
    inputs
}

fn valid(maze: Vec<Vec<char>>, entrance: Cell) -> Validity {
    require(
        cells_with(&maze, '.').contains(&entrance),
        "the entrance is a free cell of the maze",
    )
}

fn brute(maze: Vec<Vec<char>>, entrance: Cell) -> i32 {
    let (rows, columns, free) = (maze.len(), maze[0].len(), cells_with(&maze, '.'));
    let is_exit = |&cell: &Cell| cell != entrance && sides(cell, rows, columns).count() < 4;
    let exits = Vec::from_iter(free.iter().copied().filter(is_exit));
    steps_by_sweeps(&maze, &exits, free)[entrance.0][entrance.1].unwrap_or(-1)
}

/// Adds a wall all round.
fn enclosed(inside: &[Vec<bool>]) -> Vec<Vec<bool>> {
    let mut walls = vec![vec![true; inside[0].len() + 2]; inside.len() + 2];
    for (r, c) in cells_with(inside, false) {
        walls[r + 1][c + 1] = false;
    }
    walls
}

/// Adds a wall all round, with a few gaps that are next to free cells.
fn with_few_exits(rng: &mut Rng, inside: &[Vec<bool>]) -> Vec<Vec<bool>> {
    let mut walls = enclosed(inside);
    let (rows, columns) = (walls.len(), walls[0].len());
    let free = cells_with(&walls, false).into_iter();
    let beside = free.flat_map(|cell| sides(cell, rows, columns));
    let mut gaps = Vec::from_iter(beside.filter(|&cell| sides(cell, rows, columns).count() < 4));
    rng.shuffle(&mut gaps);
    gaps.truncate(rng.pick(&[1, 2, 2, 3, 4]));
    for (r, c) in gaps {
        walls[r][c] = false;
    }
    walls
}
