use grid::MAX_SIDE;

const EMPTY: i32 = 0;
const FRESH: i32 = 1;
const ROTTEN: i32 = 2;
const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    if draw.chance(0.04) {
        return draw.board(grid::SIDE, grid::SIDE, &[EMPTY, EMPTY]).cells;
    }
    let mut board = draw.board(grid::SIDE, grid::SIDE, &[FRESH, EMPTY]);
    let sources = |rng: &mut Rng| vec![(); rng.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, 5, 12])];
    draw.vec_like(0..=12, sources, |draw, ()| draw.place(&mut board, ROTTEN));
    board.cells
}

fn large(_: &mut Rng) -> Vec<Large> {
    let from_the_corner = |mut grid: Vec<Vec<i32>>| {
        grid[0][0] = ROTTEN;
        grid
    };
    let mut nearly_over = vec![vec![ROTTEN; MAX_SIDE]; MAX_SIDE];
    nearly_over[MAX_SIDE - 1][MAX_SIDE - 1] = FRESH;
    vec![
        Large::new(
            "a full crate",
            from_the_corner(vec![vec![FRESH; MAX_SIDE]; MAX_SIDE]),
        ),
        Large::new(
            "one winding line of oranges",
            from_the_corner(paint(&Rng::corridor(MAX_SIDE, MAX_SIDE), FRESH, EMPTY)),
        ),
        Large::new("all rotten but the last", nearly_over),
    ]
}

/// The whole grid, minute by minute.
fn brute(mut grid: Vec<Vec<i32>>) -> Option<i32> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut minutes = 0;
    while grid.concat().contains(&FRESH) {
        let before = grid.clone();
        for (row, column) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
            let touched = sides((row, column), rows, columns).any(|(r, c)| before[r][c] == ROTTEN);
            if touched && before[row][column] == FRESH {
                grid[row][column] = ROTTEN;
            }
        }
        if grid == before {
            return Some(-1);
        }
        minutes += 1;
    }
    Some(minutes)
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long winding line of oranges", [5, 161], |side| {
            let mut grid = paint(&Rng::corridor(side, side), FRESH, EMPTY);
            grid[0][0] = ROTTEN;
            grid
        })
        .work_of(|n| n * n),
    ]
}
