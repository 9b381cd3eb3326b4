use crate::kit::prelude::*;

const SIDE: usize = 200;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, Cell, Cell);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        draw.maze_with_ends(SIDE)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        // Heading straight for the goal gets there, but not by the shortest way.
        let mut littered = paint(&rng.random_walls(SIDE, SIDE, 0.3), 0, 1);
        littered[0].fill(0);
        littered[SIDE - 1].fill(0);
        vec![
            Large::growing("an open grid, corner to corner", [40, SIDE], |side| {
                (Maze::open(side), (0, 0), (side - 1, side - 1))
            })
            .exposes("work-repeated"),
            Large::new(
                "one winding corridor",
                (Maze::corridor(SIDE), (SIDE - 2, 0), (0, 0)),
            ),
            Large::new(
                "walls at random",
                (littered, (0, SIDE / 2), (SIDE - 1, SIDE / 2)),
            )
            .exposes("work-repeated"),
        ]
    }

    fn valid((grid, start, goal): Self::Args) -> Validity {
        Maze(grid).valid(SIDE, "the start and the goal", &[start, goal])
    }

    fn brute((grid, start, goal): Self::Args) -> Option<i32> {
        let maze = Maze(grid);
        (maze.area() <= 200).then(|| maze.steps_from(start)[goal.0][goal.1].unwrap_or(-1))
    }
}
