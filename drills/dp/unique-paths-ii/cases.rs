use obstacle_grid::MAX_SIDE;

const MOST_PATHS: u64 = 2_000_000_000;
/// The largest square that has few enough paths whatever its obstacles.
const SAFE_SIDE: usize = 17;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let board = draw.board_like(1..=SAFE_SIDE, 1..=SAFE_SIDE, &[0, 1], |rng| {
        let (rows, columns) = rng.grid_size(1..=SAFE_SIDE, 1..=SAFE_SIDE);
        let density = rng.pick(&[0.05, 0.1, 0.15, 0.2, 0.3]);
        let mut walls = rng.random_walls(rows, columns, density);
        // Either leaves no path, so both are rare.
        walls[0][0] = rng.chance(0.07);
        walls[rows - 1][columns - 1] = rng.chance(0.07);
        paint(&walls, 0, 1)
    });
    board.cells
}

fn large(_: &mut Rng) -> Vec<Large> {
    let mut dead_end = vec![vec![0; SAFE_SIDE]; SAFE_SIDE];
    dead_end[SAFE_SIDE - 1][SAFE_SIDE - 1] = 1;
    let bend =
        |row| Vec::from_iter((0..MAX_SIDE).map(|col| i32::from(row > 2 && col < MAX_SIDE - 3)));
    vec![
        Large::new("as wide as can be", vec![vec![0; MAX_SIDE]; 7]).exposes("every-path-walked"),
        Large::new(
            "free along two sides of the largest grid",
            Vec::from_iter((0..MAX_SIDE).map(bend)),
        )
        .exposes("every-path-walked"),
        Large::new("only the last cell is an obstacle", dead_end).exposes("every-path-walked"),
    ]
}

/// Code may count from either end, so no count may overflow in either direction.
fn valid(grid: Vec<Vec<i32>>) -> Validity {
    let mut turned = grid.clone();
    turned.reverse();
    turned.iter_mut().for_each(|row| row.reverse());
    require(
        counts_fit(&grid) && counts_fit(&turned),
        "at most 2,000,000,000 paths lead from the first cell to any cell, \
         or from any cell to the last",
    )
}

fn counts_fit(grid: &[Vec<i32>]) -> bool {
    let mut paths = vec![0; grid[0].len() + 1];
    paths[1] = 1;
    grid.iter().all(|row| {
        row.iter().enumerate().all(|(col, &cell)| {
            paths[col + 1] = if cell == 1 {
                0
            } else {
                paths[col + 1] + paths[col]
            };
            paths[col + 1] <= MOST_PATHS
        })
    })
}

/// Walks every path.
fn brute(grid: Vec<Vec<i32>>) -> Option<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    if rows + columns > 18 {
        return None;
    }
    let (mut ends, mut count) = (vec![(0, 0)], 0);
    while let Some((row, col)) = ends.pop() {
        if row < rows && col < columns && grid[row][col] == 0 {
            count += usize::from((row + 1, col + 1) == (rows, columns));
            ends.extend([(row + 1, col), (row, col + 1)]);
        }
    }
    Some(count)
}
