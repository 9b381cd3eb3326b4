/// Copies a small grid's rows and columns, so that many are equal. 1 and 11 run together as text.
fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let values = draw.pick(&[[1, 2, 3], [1, 11, 111], [1, 11, 11], [7, 300, grid::MAX]]);
    let (mut small, mirrored) = (draw.ints(9..=9, 0..=2), draw.chance(0.6));
    if mirrored {
        (small[3], small[6], small[7]) = (small[1], small[2], small[5]);
    }
    let rows = draw.ints(1..=12, 0..=2);
    let mut columns = rows.clone();
    if draw.chance(0.3) {
        columns.rotate_left(1);
    }
    let mut grid = Vec::new();
    for r in rows {
        let cell = |&c: &i32| values[small[(3 * r + c) as usize] as usize];
        grid.push(Vec::from_iter(columns.iter().map(cell)));
    }
    grid
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let side = grid::MAX_LEN;
    vec![
        Large::growing("every pair is equal", [12, side], |side| {
            vec![vec![grid::MAX; side]; side]
        })
        .work_of(|n| n * n)
        .exposes("every-pair-compared"),
        Large::new("random values", rng.matrix(side, side, grid::RANGE)),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a large grid of one value", [6, 600], |side| {
            vec![vec![1; side]; side]
        })
        .work_of(|n| n * n)
        .exposes("every-pair-compared"),
    ]
}

fn brute(grid: Vec<Vec<i32>>) -> i32 {
    let mut pairs = 0;
    for row in &grid {
        for c in 0..grid.len() {
            pairs += i32::from((0..grid.len()).all(|i| row[i] == grid[i][c]));
        }
    }
    pairs
}
