const CASE_COUNT: usize = 200;

fn large(_: &mut Rng) -> Vec<Large> {
    let corner = (rows::MAX, cols::MAX, row::MAX, col::MAX);
    vec![Large::new("the far corner of the largest grid", corner)]
}

/// Moves that stop at the edge, without those that went nowhere.
fn brute(rows: i32, cols: i32, row: i32, col: i32) -> Vec<[i32; 2]> {
    let mut cells = vec![
        [(row - 1).max(0), col],
        [(row + 1).min(rows - 1), col],
        [row, (col - 1).max(0)],
        [row, (col + 1).min(cols - 1)],
    ];
    cells.retain(|&cell| cell != [row, col]);
    cells
}
