use matrix::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<char>> {
    let board = draw.board_like(matrix::SIDE, matrix::SIDE, &['0', '1'], |rng| {
        let (rows, columns) = rng.grid_size(matrix::SIDE, matrix::SIDE);
        let ones = rng.pick(&[0.2, 0.6, 0.8, 0.85, 0.9, 0.97]);
        paint(&rng.random_walls(rows, columns, ones), 0, 1)
    });
    board.cells
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("all ones", [16, MAX_SIDE], |side| {
            vec![vec!['1'; side]; side]
        })
        .exposes("squares-grown-from-each-cell"),
        Large::new(
            "a few zeros",
            paint(&rng.random_walls(MAX_SIDE, MAX_SIDE, 0.002), '1', '0'),
        )
        .exposes("squares-grown-from-each-cell"),
    ]
}

/// At each corner, checks every cell of a square that would beat the best.
fn brute(matrix: Vec<Vec<char>>) -> usize {
    let mut best = 0;
    for top in 0..matrix.len() {
        for left in 0..matrix[0].len() {
            while top + best < matrix.len()
                && left + best < matrix[0].len()
                && matrix[top..=top + best]
                    .iter()
                    .all(|row| !row[left..=left + best].contains(&'0'))
            {
                best += 1;
            }
        }
    }
    best * best
}
