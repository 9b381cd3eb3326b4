use crate::kit::prelude::*;

const SIDE: usize = 150;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let board = draw.board_like(1..=SIDE, 1..=SIDE, &[0, 1], |rng| {
            // A detour needs room to wind.
            let least = rng.pick(&[1, 1, 5, 7]);
            let (rows, columns) = rng.grid_size(least..=SIDE, least..=SIDE);
            let walls = match rng.below(4) {
                0 => rng.maze(rows, columns),
                1 => rng.random_walls(rows, columns, 0.5),
                _ => rng.walls(rows, columns),
            };
            paint(&walls, 0, 1)
        });
        (from_a_free_cell(board.cells),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("costs at random", [30, SIDE], |side| {
                let costly = rng.random_walls(side, side, 0.7);
                (from_a_free_cell(paint(&costly, 0, 1)),)
            }),
            Large::new("one free, winding corridor", (Maze::corridor(SIDE - 1),)),
            Large::new(
                "the highest cost",
                (from_a_free_cell(vec![vec![1; SIDE]; SIDE]),),
            ),
        ]
    }

    fn valid((grid,): Self::Args) -> Validity {
        rectangle(grid.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        all_within("a cost", grid.iter().flatten(), 0..=1)?;
        require(grid[0][0] == 0, "the top left cell is 0")
    }

    fn brute((grid,): Self::Args) -> Option<i32> {
        let maze = Maze(grid);
        (maze.area() <= 200).then(|| maze.costs_from((0, 0), Some).concat().pop()?)?
    }
}

fn from_a_free_cell(mut grid: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    grid[0][0] = 0;
    grid
}
