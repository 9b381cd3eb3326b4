fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, usize, usize) {
    let first = draw.int(grid::RANGE);
    let palette = [0, 1, 9].map(|offset| (first + offset) % (grid::MAX + 1));
    let kinds = draw.pick(&[2, 2, 3]);
    let board = draw.board(grid::SIDE, grid::SIDE, &palette[..kinds]);
    let (row, col) = draw.cell(&board);
    (board.cells, row, col)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let open = |side: usize| (Maze::open(side), side / 2, side / 2);
    vec![
        Large::growing("one region that fills the grid", [20, grid::MAX_SIDE], open),
        Large::new(
            "one winding corridor",
            (Maze::corridor(grid::MAX_SIDE), 0, 0),
        ),
    ]
}

fn brute(grid: Vec<Vec<i32>>, row: usize, col: usize) -> Option<usize> {
    let (value, maze) = (grid[row][col], Maze(grid));
    (maze.area() <= 200).then(|| {
        let costs = maze.costs_from((row, col), |cell| (cell == value).then_some(0));
        costs.iter().flatten().flatten().count()
    })
}
