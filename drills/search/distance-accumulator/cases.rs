use crate::kit::prelude::*;

const SIDE: usize = 50;
const MOST_SOURCES: usize = 25;

type Grid = Vec<Vec<i32>>;

pub struct Cases;

impl Spec for Cases {
    type Args = (Grid, Vec<Cell>, Grid, Grid);
    type Answer = (Grid, Grid);

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let (grid, sources) = draw.maze_with_sources(SIDE, 1..=5);
        with_tables(grid, sources)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let down_the_side = (0..MOST_SOURCES).map(|index| (index * 2, 0)).collect();
        vec![
            Large::growing("an open grid with three sources", [10, SIDE], |side| {
                with_tables(Maze::open(side), vec![(0, 0), (1, side - 1), (side - 1, 2)])
            })
            .exposes("search-from-every-cell"),
            Large::new(
                "one winding corridor with the most sources",
                with_tables(Maze::corridor(SIDE), down_the_side),
            ),
        ]
    }

    fn valid((grid, sources, total, reached): Self::Args) -> Validity {
        let maze = Maze(grid);
        maze.valid_with_sources(SIDE, &sources)?;
        within("the number of sources", sources.len(), 1..=MOST_SOURCES)?;
        require(
            total == zeros(&maze.0) && reached == total,
            "total and reached are as large as the grid and full of zeros",
        )
    }

    /// From each open cell to the sources.
    fn brute((grid, sources, mut total, mut reached): Self::Args) -> Option<Self::Answer> {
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
}

fn with_tables(grid: Grid, sources: Vec<Cell>) -> (Grid, Vec<Cell>, Grid, Grid) {
    let table = zeros(&grid);
    (grid, sources, table.clone(), table)
}

fn zeros(grid: &Grid) -> Grid {
    vec![vec![0; grid[0].len()]; grid.len()]
}
