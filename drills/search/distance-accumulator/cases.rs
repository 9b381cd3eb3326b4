type Grid = Vec<Vec<i32>>;

const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Grid, Vec<Cell>, Grid, Grid) {
    let (grid, sources) = draw.maze_with_sources(grid::MAX_SIDE, 1..=5);
    with_tables(grid, sources)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let down_the_side = (0..sources::MAX_LEN).map(|index| (index * 2, 0)).collect();
    let open =
        |side: usize| with_tables(Maze::open(side), vec![(0, 0), (1, side - 1), (side - 1, 2)]);
    vec![
        Large::growing(
            "an open grid with three sources",
            [10, grid::MAX_SIDE],
            open,
        )
        .exposes("search-from-every-cell"),
        Large::new(
            "one winding corridor with the most sources",
            with_tables(Maze::corridor(grid::MAX_SIDE), down_the_side),
        ),
    ]
}

fn valid(grid: Grid, sources: Vec<Cell>, total: Grid, reached: Grid) -> Validity {
    require_open(&grid, "the sources", &sources)?;
    require(
        total == zeros(&grid) && reached == total,
        "total and reached are as large as the grid and full of zeros",
    )
}

/// From each open cell to the sources.
fn brute(
    grid: Grid,
    sources: Vec<Cell>,
    mut total: Grid,
    mut reached: Grid,
) -> Option<(Grid, Grid)> {
    let (columns, maze) = (grid[0].len(), Maze(grid));
    if maze.area() > 36 {
        return None;
    }
    let cells = (0..maze.area()).map(|at| (at / columns, at % columns));
    for (row, column) in cells.filter(|&(row, column)| maze.0[row][column] == 0) {
        let steps = maze.steps_from((row, column));
        let found: Vec<i32> = sources.iter().filter_map(|&(r, c)| steps[r][c]).collect();
        total[row][column] = found.iter().sum();
        reached[row][column] = found.len() as i32;
    }
    Some((total, reached))
}

fn with_tables(grid: Grid, sources: Vec<Cell>) -> (Grid, Vec<Cell>, Grid, Grid) {
    let table = zeros(&grid);
    (grid, sources, table.clone(), table)
}

fn zeros(grid: &Grid) -> Grid {
    vec![vec![0; grid[0].len()]; grid.len()]
}
