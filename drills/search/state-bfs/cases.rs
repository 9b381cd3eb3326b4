use crate::kit::prelude::*;

const SIDE: usize = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, Cell, Cell);
    type Answer = i32;

    const GENERATED: usize = 400;

    fn generate(draw: &mut Draw) -> Self::Args {
        let (mut grid, start, goal) = draw.maze_with_ends(SIDE);
        // A goal that is walled in makes a route save its crossing for the end.
        if draw.chance(0.5) {
            for (row, column) in sides(goal, grid.len(), grid[0].len()) {
                grid[row][column] = i32::from((row, column) != start);
            }
        }
        (grid, start, goal)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("one winding corridor", [20, SIDE], |side| {
                (Maze::corridor(side), (0, 0), (side - 2, 0))
            })
            .exposes("search-per-wall"),
            Large::new("pillars, and a goal behind a thick wall", {
                let mut grid = Maze::open(SIDE);
                for row in grid.iter_mut().skip(1).step_by(2) {
                    row.iter_mut().skip(1).step_by(2).for_each(|cell| *cell = 1);
                }
                grid[SIDE - 3].fill(1);
                grid[SIDE - 2].fill(1);
                (grid, (0, 0), (SIDE - 1, 0))
            }),
        ]
    }

    fn valid((grid, start, goal): Self::Args) -> Validity {
        Maze(grid).valid(SIDE, "the start and the goal", &[start, goal])
    }

    /// Plain distances from both ends, joined at each cell in turn.
    fn brute((grid, start, goal): Self::Args) -> Option<i32> {
        let (rows, columns, maze) = (grid.len(), grid[0].len(), Maze(grid));
        (maze.area() <= 200).then(|| {
            let (out, back) = (maze.steps_from(start), maze.steps_from(goal));
            let through = |at: usize| {
                let beside = || sides((at / columns, at % columns), rows, columns);
                let before = beside().filter_map(|(r, c)| out[r][c]).min()?;
                Some(before + 2 + beside().filter_map(|(r, c)| back[r][c]).min()?)
            };
            let routes = (0..maze.area()).filter_map(through);
            routes.chain(out[goal.0][goal.1]).min().unwrap_or(-1)
        })
    }
}
