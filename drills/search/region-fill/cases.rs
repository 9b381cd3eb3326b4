use crate::kit::prelude::*;

const SIDE: usize = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, usize, usize);
    type Answer = usize;

    fn generate(draw: &mut Draw) -> Self::Args {
        let first = draw.int(0..=9);
        let palette = [0, 1, 9].map(|offset| (first + offset) % 10);
        let kinds = draw.pick(&[2, 2, 3]);
        let board = draw.board(1..=SIDE, 1..=SIDE, &palette[..kinds]);
        let (row, col) = draw.cell(&board);
        (board.cells, row, col)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("one region that fills the grid", [20, SIDE], |side| {
                (Maze::open(side), side / 2, side / 2)
            }),
            Large::new("one winding corridor", (Maze::corridor(SIDE), 0, 0)),
        ]
    }

    fn valid((grid, row, col): Self::Args) -> Validity {
        rectangle(grid.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        all_within("a value", grid.iter().flatten(), 0..=9)?;
        within("row", row, 0..=grid.len() - 1)?;
        within("col", col, 0..=grid[0].len() - 1)
    }

    fn brute((grid, row, col): Self::Args) -> Option<usize> {
        let (value, maze) = (grid[row][col], Maze(grid));
        (maze.area() <= 200).then(|| {
            let costs = maze.costs_from((row, col), |cell| (cell == value).then_some(0));
            costs.iter().flatten().flatten().count()
        })
    }
}
