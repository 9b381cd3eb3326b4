use grid::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<char>> {
    let mut board = draw.board(grid::SIDE, grid::SIDE, &['O', 'X']);
    draw.place(&mut board, '*');
    for _ in 0..draw.pick(&[1, 1, 1, 1, 2, 2, 3, 5, 0]) {
        draw.place(&mut board, '#');
    }
    board.cells
}

fn large(_: &mut Rng) -> Vec<Large> {
    let with_ends = |mut grid: Vec<Vec<char>>| {
        grid[0][0] = '*';
        let last = grid.len() - 1;
        grid[last].fill('#');
        grid
    };
    vec![
        Large::growing("food along the far side", [30, MAX_SIDE], |side| {
            with_ends(vec![vec!['O'; side]; side])
        }),
        Large::new(
            "one winding corridor",
            with_ends(paint(&Rng::corridor(MAX_SIDE, MAX_SIDE), 'O', 'X')),
        ),
    ]
}

fn valid(grid: Vec<Vec<char>>) -> Validity {
    require(cells_with(&grid, '*').len() == 1, "exactly one cell is *")
}

fn brute(grid: Vec<Vec<char>>) -> i32 {
    let (r, c) = cells_with(&grid, '*')[0];
    let mut open = cells_with(&grid, 'O');
    open.push((r, c));
    steps_by_sweeps(&grid, &cells_with(&grid, '#'), open)[r][c].unwrap_or(-1)
}
