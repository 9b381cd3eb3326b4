use crate::kit::prelude::*;

const SIDE: usize = 10;
const EMPTY: i32 = 0;
const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = i32;

    const GENERATED: usize = 400;

    fn generate(draw: &mut Draw) -> Self::Args {
        if draw.chance(0.04) {
            return (draw.board(1..=SIDE, 1..=SIDE, &[EMPTY, EMPTY]).cells,);
        }
        let mut board = draw.board(1..=SIDE, 1..=SIDE, &[FRESH, EMPTY]);
        let sources = |rng: &mut Rng| vec![(); rng.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, 5, 12])];
        draw.vec_like(0..=12, sources, |draw, ()| draw.place(&mut board, ROTTEN));
        (board.cells,)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let from_the_corner = |mut grid: Vec<Vec<i32>>| {
            grid[0][0] = ROTTEN;
            (grid,)
        };
        let mut nearly_over = vec![vec![ROTTEN; SIDE]; SIDE];
        nearly_over[SIDE - 1][SIDE - 1] = FRESH;
        vec![
            Large::new(
                "a full crate",
                from_the_corner(vec![vec![FRESH; SIDE]; SIDE]),
            ),
            Large::new(
                "one winding line of oranges",
                from_the_corner(paint(&Rng::corridor(SIDE, SIDE), FRESH, EMPTY)),
            ),
            Large::new("all rotten but the last", (nearly_over,)),
        ]
    }

    fn valid((grid,): Self::Args) -> Validity {
        rectangle(grid.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        all_within("a cell", grid.iter().flatten(), EMPTY..=ROTTEN)
    }

    /// The whole grid, minute by minute.
    fn brute((mut grid,): Self::Args) -> Option<i32> {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut minutes = 0;
        while grid.concat().contains(&FRESH) {
            let before = grid.clone();
            for (row, column) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
                let touched =
                    sides((row, column), rows, columns).any(|(r, c)| before[r][c] == ROTTEN);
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
}
