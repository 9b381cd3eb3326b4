fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, usize, usize, usize) {
    let mut board = draw.board(grid::SIDE, grid::SIDE, &[0, 1]);
    let (row, col) = draw.place(&mut board, 0).unwrap_or_default();
    let open = board
        .cells
        .iter()
        .flatten()
        .filter(|&&cell| cell == 0)
        .count();
    let k = draw.int(0..=open.min(7) as i32);
    (board.cells, row, col, k as usize)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let open = [[0; grid::MAX_SIDE]; grid::MAX_SIDE];
    vec![
        Large::new("the longest walks from the middle", (open, 2, 3, k::MAX)),
        Large::new(
            "the longest walks from a corner",
            (open, grid::MAX_SIDE - 1, grid::MAX_SIDE - 1, k::MAX),
        ),
    ]
}

fn valid(grid: Vec<Vec<i32>>, row: usize, col: usize, _: usize) -> Validity {
    require(grid[row][col] == 0, "the start is an open cell")
}

fn brute(grid: Vec<Vec<i32>>, row: usize, col: usize, k: usize) -> usize {
    let walks = (0..k).fold(vec![vec![(row, col)]], |walks, _| {
        extend_paths(&walks, &grid, &0)
    });
    walks.len()
}
