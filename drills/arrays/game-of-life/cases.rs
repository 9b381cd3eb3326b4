fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a large board", [6, 250], |side| {
            rng.matrix(side, side, board::RANGE)
        })
        .work_of(|n| n * n),
    ]
}

/// Each live cell adds 1 to the cells round it, in a table with a border.
fn brute(mut board: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let columns = board[0].len();
    let mut around = vec![vec![0; columns + 2]; board.len() + 2];
    for at in 0..board.len() * columns {
        let (r, c) = (at / columns, at % columns);
        for step in [0, 1, 2, 3, 5, 6, 7, 8] {
            around[r + step / 3][c + step % 3] += board[r][c];
        }
    }
    for (r, row) in board.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            *cell = i32::from(matches!((*cell, around[r + 1][c + 1]), (1, 2) | (_, 3)));
        }
    }
    board
}
