use board::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<char>> {
    if draw.chance(0.4) {
        return draw.board(board::SIDE, board::SIDE, &['O', 'X']).cells;
    }
    let board = draw.board_like(board::SIDE, board::SIDE, &['O', 'X'], |rng| {
        let (rows, columns) = rng.grid_size(3..=MAX_SIDE, 3..=MAX_SIDE);
        paint(&rng.random_walls(rows, columns, 0.55), 0, 1)
    });
    board.cells
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let lake = |side: usize| {
        let mut board = vec![vec!['X'; side]; side];
        for row in &mut board[1..side - 1] {
            row[1..side - 1].fill('O');
        }
        board
    };
    vec![
        Large::growing("one surrounded region", [30, MAX_SIDE], lake),
        Large::new(
            "a winding way out",
            paint(&Rng::corridor(MAX_SIDE, MAX_SIDE), 'O', 'X'),
        ),
        Large::new(
            "ragged regions",
            paint(&rng.random_walls(MAX_SIDE, MAX_SIDE, 0.42), 'O', 'X'),
        ),
    ]
}

fn brute(mut board: Vec<Vec<char>>) -> Vec<Vec<char>> {
    let open = cells_with(&board, 'O');
    let mut border = open.clone();
    border.retain(|&cell| sides(cell, board.len(), board[0].len()).count() < 4);
    let steps = steps_by_sweeps(&board, &border, open.clone());
    for (r, c) in open {
        if steps[r][c].is_none() {
            board[r][c] = 'X';
        }
    }
    board
}
