fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Cell>) {
    let most = draw.pick(&[2, 3, 5, 12]);
    draw.maze_with_sources(grid::MAX_SIDE, 1..=most)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let open = |side: usize| {
        let top_rows = (0..side * side / 5).map(|at| (at / side, at % side));
        (Maze::open(side), top_rows.collect::<Vec<_>>())
    };
    vec![
        Large::growing("an open grid with many sources", [20, grid::MAX_SIDE], open)
            .exposes("search-per-source"),
        Large::new(
            "one winding corridor with a source at each end",
            (
                Maze::corridor(grid::MAX_SIDE),
                [(0, 0), (grid::MAX_SIDE - 1, 0)],
            ),
        ),
    ]
}

fn valid(grid: Vec<Vec<i32>>, sources: Vec<Cell>) -> Validity {
    require_open(&grid, "the sources", &sources)
}

/// Each source on its own, and then the least for each cell.
fn brute(grid: Vec<Vec<i32>>, sources: Vec<Cell>) -> Option<Vec<Vec<i32>>> {
    let maze = Maze(grid);
    (maze.area() <= 100).then(|| {
        let all: Vec<_> = sources.iter().map(|&cell| maze.steps_from(cell)).collect();
        let least = |r: usize, c: usize| all.iter().filter_map(|steps| steps[r][c]).min();
        let row = |r| (0..maze.0[0].len()).map(move |c| least(r, c).unwrap_or(-1));
        (0..maze.0.len()).map(|r| row(r).collect()).collect()
    })
}
