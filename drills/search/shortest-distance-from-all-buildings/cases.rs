const LAND: i32 = 0;
const BUILDING: i32 = 1;
const OBSTACLE: i32 = 2;
const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let palette = [LAND, OBSTACLE, BUILDING];
    let mut board = draw.board_like(grid::SIDE, grid::SIDE, &palette, |rng| {
        let (rows, columns) = rng.grid_size(grid::SIDE, grid::SIDE);
        let (rows, columns) = (rows.min(400 / columns), columns);
        if rows.min(columns) >= 4 && rng.chance(0.3) {
            return around_open_land(rng, rows, columns);
        }
        let mut cells = paint(&rng.walls(rows, columns), 0, 1);
        // A building in place of a wall cuts nothing off, so many cases keep a site.
        let walls_only = rng.chance(0.4);
        for _ in 0..rng
            .pick(&[0, 1, 1, 2, 2, 3, 4, 6, 9])
            .min(rows * columns / 2)
        {
            let cell = &mut cells[rng.below(rows)][rng.below(columns)];
            if *cell == 1 || !walls_only {
                *cell = 2;
            }
        }
        cells
    });
    draw.place(&mut board, BUILDING);
    board.cells
}

fn large(_: &mut Rng) -> Vec<Large> {
    let corridor = |side| paint(&Rng::corridor(side, side), LAND, OBSTACLE);
    // More buildings than a byte counts, and a sum beyond 100,000.
    let mut street = corridor(grid::MAX_SIDE);
    for row in [1, 3, 5, 43, 45, 47] {
        street[row][3..47].fill(BUILDING);
    }
    let two_ends = |side: usize| {
        let mut grid = corridor(side);
        (grid[0][0], grid[side - 1][side - 1]) = (BUILDING, BUILDING);
        grid
    };
    // The best site is by the two, so the search from the third has to pass every cell.
    let mut lopsided = corridor(25);
    (lopsided[1][0], lopsided[1][2], lopsided[23][5]) = (BUILDING, BUILDING, BUILDING);
    let turned =
        Vec::from_iter((0..25).map(|at| Vec::from_iter(lopsided.iter().map(|row| row[at]))));
    let three_corners = |side: usize| {
        let mut grid = vec![vec![LAND; side]; side];
        for (row, column) in [(0, side - 1), (side - 1, 0), (side - 1, side - 1)] {
            grid[row][column] = BUILDING;
        }
        grid
    };
    vec![
        // With one way between any two cells, a search that marks too late is not slow here.
        Large::growing(
            "two buildings at the ends of a corridor",
            [10, grid::MAX_SIDE],
            two_ends,
        )
        .exposes("search-from-every-cell"),
        Large::growing(
            "open land with a building in three corners",
            [10, grid::MAX_SIDE],
            three_corners,
        ),
        Large::new("two buildings at one end of a corridor", lopsided),
        Large::new("the same corridor, turned", turned),
        Large::new("264 buildings along one winding street", street),
    ]
}

fn valid(grid: Vec<Vec<i32>>) -> Validity {
    require(grid.concat().contains(&BUILDING), "there is a building")
}

/// Floyd-Warshall, with only land allowed in the middle of a walk.
fn brute(grid: Vec<Vec<i32>>) -> Option<i32> {
    const FAR: i32 = 1 << 20;
    let (rows, columns, cells) = (grid.len(), grid[0].len(), grid.concat());
    if cells.len() > 40 {
        return None;
    }
    let holding =
        |kind| -> Vec<usize> { (0..cells.len()).filter(|&at| cells[at] == kind).collect() };
    let mut walk = vec![vec![FAR; cells.len()]; cells.len()];
    for (from, walks) in walk.iter_mut().enumerate() {
        for (row, column) in sides((from / columns, from % columns), rows, columns) {
            walks[row * columns + column] = 1;
        }
    }
    for via in holding(LAND) {
        let onwards = walk[via].clone();
        for walks in &mut walk {
            let first = walks[via];
            for (walk, rest) in walks.iter_mut().zip(&onwards) {
                *walk = (first + rest).min(*walk);
            }
        }
    }
    let sum = |site: usize| holding(BUILDING).iter().map(|&to| walk[site][to]).sum();
    let least = holding(LAND).into_iter().map(sum).min();
    Some(least.filter(|&sum: &i32| sum < FAR).unwrap_or(-1))
}

/// A building on each side of open land, so that the best site is often far from them all.
fn around_open_land(rng: &mut Rng, rows: usize, columns: usize) -> Vec<Vec<usize>> {
    let mut cells = paint(&rng.random_walls(rows, columns, 0.05), 0, 1);
    for (row, column) in [(0, 0), (rows - 1, columns - 1)] {
        cells[row][rng.below(columns)] = 2;
        cells[rng.below(rows)][column] = 2;
    }
    cells
}
