const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<Vec<char>> {
    let (side, density) = (draw.len(2..=6), draw.pick(&[0.1, 0.2, 0.35]));
    let mut board = vec![vec!['.'; side]; side];
    for cell in board.iter_mut().flatten() {
        if draw.chance(density) {
            *cell = '#';
        }
    }
    board
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let side = board::MAX_LEN;
    vec![
        Large::new("the largest free board", vec![vec!['.'; side]; side]),
        Large::new(
            "a large board with blocked cells",
            paint(&rng.random_walls(side, side, 0.2), '.', '#'),
        ),
    ]
}

fn brute(board: Vec<Vec<char>>) -> usize {
    let mut placements = every_ordering(board.len());
    for (row, cells) in board.iter().enumerate() {
        placements.retain(|cols| {
            cells[cols[row]] == '.' && (0..row).all(|above| cols[above] + row - above != cols[row])
        });
    }
    placements.len()
}
