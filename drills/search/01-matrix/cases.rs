fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let other = draw.pick(&[1, 0]);
    let mut board = draw.board(1..=16, 1..=16, &[1, other]);
    for _ in 0..draw.pick(&[1, 1, 2, 3]) {
        draw.place(&mut board, 0);
    }
    board.cells
}

fn large(_: &mut Rng) -> Vec<Large> {
    let one_zero = |rows: usize, columns: usize| {
        let mut mat = vec![vec![1; columns]; rows];
        mat[rows - 1][columns - 1] = 0;
        mat
    };
    vec![
        Large::growing(
            "one zero in a square",
            [14, mat::MAX_TOTAL_LEN.isqrt()],
            |side| one_zero(side, side),
        )
        .exposes("a-search-for-each-cell"),
        Large::new("one long row", one_zero(1, mat::MAX_SIDE)),
        Large::new("one long column", one_zero(mat::MAX_SIDE, 1)),
        Large::growing("half of the rows are zeros", [10, 70], |side| {
            Vec::from_iter((0..side).map(|row| vec![row as i32 % 2; side]))
        }),
    ]
}

fn valid(mat: Vec<Vec<i32>>) -> Validity {
    require(mat.concat().contains(&0), "some cell is 0")
}

fn brute(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let zeros = cells_with(&mat, 0);
    for (row, column) in cells_with(&mat, 1) {
        let apart = |&(r, c): &Cell| (r.abs_diff(row) + c.abs_diff(column)) as i32;
        mat[row][column] = zeros.iter().map(apart).min().unwrap_or(0);
    }
    mat
}
