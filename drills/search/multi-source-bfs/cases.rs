use crate::kit::prelude::*;

const SIDE: usize = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, Vec<Cell>);
    type Answer = Vec<Vec<i32>>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let most = draw.pick(&[2, 3, 5, 12]);
        draw.maze_with_sources(SIDE, 1..=most)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("an open grid with many sources", [20, SIDE], |side| {
                let top_rows = (0..side * side / 5).map(|at| (at / side, at % side));
                (Maze::open(side), top_rows.collect::<Vec<_>>())
            })
            .exposes("search-per-source"),
            Large::new(
                "one winding corridor with a source at each end",
                (Maze::corridor(SIDE), [(0, 0), (SIDE - 1, 0)]),
            ),
        ]
    }

    fn valid((grid, sources): Self::Args) -> Validity {
        Maze(grid).valid_with_sources(SIDE, &sources)
    }

    /// Each source on its own, and then the least for each cell.
    fn brute((grid, sources): Self::Args) -> Option<Self::Answer> {
        let maze = Maze(grid);
        (maze.area() <= 100).then(|| {
            let all: Vec<_> = sources.iter().map(|&cell| maze.steps_from(cell)).collect();
            let least = |r: usize, c: usize| all.iter().filter_map(|steps| steps[r][c]).min();
            let row = |r| (0..maze.0[0].len()).map(move |c| least(r, c).unwrap_or(-1));
            (0..maze.0.len()).map(|r| row(r).collect()).collect()
        })
    }
}
