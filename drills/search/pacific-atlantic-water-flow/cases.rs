fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Level channels between high walls make the water wind in all four directions.
    if draw.chance(0.3) {
        draw.board(heights::SIDE, heights::SIDE, &[1, 3, 0, 2])
            .cells
    } else {
        draw.matrix(heights::SIDE, heights::SIDE, heights::RANGE)
    }
}

fn large(_: &mut Rng) -> Vec<Large> {
    let basin = |side: usize| {
        let mut heights = vec![vec![1; side]; side];
        for row in &mut heights[1..side - 1] {
            row[1..side - 1].fill(0);
        }
        heights
    };
    let mut slope: Vec<Vec<usize>> = (0..heights::MAX_SIDE)
        .map(|row| (row * heights::MAX_SIDE..(row + 1) * heights::MAX_SIDE).collect())
        .collect();
    slope
        .iter_mut()
        .skip(1)
        .step_by(2)
        .for_each(|row| row.reverse());
    vec![
        Large::growing("a level basin with a rim", [24, heights::MAX_SIDE], basin)
            .exposes("search-from-every-cell"),
        Large::new("one slope that snakes through every cell", slope),
    ]
}

/// Pours water on each cell in turn.
fn brute(heights: Vec<Vec<i32>>) -> Option<Vec<Cell>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let drains_both_ways = |&start: &Cell| {
        let (mut wet, mut done) = (vec![start], 0);
        while let Some(&(row, column)) = wet.get(done) {
            for (r, c) in sides((row, column), rows, columns) {
                if heights[r][c] <= heights[row][column] && !wet.contains(&(r, c)) {
                    wet.push((r, c));
                }
            }
            done += 1;
        }
        let touches = |row, column| wet.iter().any(|&(r, c)| r == row || c == column);
        touches(0, 0) && touches(rows - 1, columns - 1)
    };
    let cells = (0..rows * columns).map(|at| (at / columns, at % columns));
    (rows * columns <= 64).then(|| cells.filter(drains_both_ways).collect())
}
