use grid::MAX_SIDE;

/// In some grids the walls of a maze are the high cells, so that the best path winds.
fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let n = draw.len(1..=11);
    let walls = match draw.chance(0.6) {
        true => {
            draw.board_like(n..=n, n..=n, &[0, 1], |rng| paint(&rng.maze(n, n), 0, 1))
                .cells
        }
        false => Maze::open(n),
    };
    let mut order = Vec::new();
    for at in 0..n * n {
        draw.insert_anywhere(&mut order, at);
    }
    heights(&walls, order)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let order = Vec::from_iter(0..MAX_SIDE * MAX_SIDE);
    let mut shuffled = order.clone();
    rng.shuffle(&mut shuffled);
    vec![
        Large::new(
            "a winding channel",
            heights(&Maze::corridor(MAX_SIDE), order),
        ),
        Large::new("random heights", heights(&Maze::open(MAX_SIDE), shuffled)),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    let slope = |n| heights(&Maze::open(n), Vec::from_iter(0..n * n));
    vec![
        Large::past_limits("a wide slope", [5, 150], slope)
            .work_of(|n| n * n)
            .exposes("a-flood-for-each-time"),
    ]
}

fn valid(grid: Vec<Vec<i32>>) -> Validity {
    all_distinct("the heights", grid.concat())
}

/// Lowers each cell's earliest time from its neighbours' until nothing changes.
fn brute(grid: Vec<Vec<i32>>) -> i32 {
    let n = grid.len();
    let (mut times, mut before) = (vec![i32::MAX; n * n], Vec::new());
    times[0] = grid[0][0];
    while times != before {
        before.clone_from(&times);
        for at in 0..n * n {
            for (r, c) in sides((at / n, at % n), n, n) {
                times[r * n + c] = times[r * n + c].min(times[at].max(grid[r][c]));
            }
        }
    }
    times[n * n - 1]
}

/// Numbers the open cells and then the walls, each in this order.
fn heights(walls: &[Vec<i32>], mut order: Vec<usize>) -> Vec<Vec<i32>> {
    let n = walls.len();
    let mut grid = Maze::open(n);
    order.sort_by_key(|&at| walls[at / n][at % n]);
    for (height, at) in (0..).zip(order) {
        grid[at / n][at % n] = height;
    }
    grid
}
