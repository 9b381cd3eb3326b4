use matrix::MAX_SIDE;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let mut matrix = draw.matrix(matrix::SIDE, matrix::SIDE, matrix::RANGE);
    // More than a few zeros would clear everything.
    if draw.chance(0.8) {
        for cell in matrix.iter_mut().flatten().filter(|cell| **cell == 0) {
            *cell = 1;
        }
    }
    for _ in 0..draw.pick(&[0, 1, 1, 1, 2, 2, 3]) {
        let [r, c] =
            [matrix.len(), matrix[0].len()].map(|len| draw.int(0..=len as i32 - 1) as usize);
        matrix[r][c] = 0;
    }
    matrix
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut matrix = rng.matrix(MAX_SIDE, MAX_SIDE, matrix::RANGE);
    for _ in 0..MAX_SIDE {
        matrix[rng.below(MAX_SIDE)][rng.below(MAX_SIDE)] = 0;
    }
    vec![Large::new("the largest matrix", matrix)]
}

fn brute(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let cell = |row: &[i32], c: usize| {
        let cleared = row.contains(&0) || matrix.iter().any(|other| other[c] == 0);
        if cleared { 0 } else { row[c] }
    };
    let rows = matrix
        .iter()
        .map(|row| (0..row.len()).map(|c| cell(row, c)).collect());
    rows.collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "long rows with many zeros",
        [20, 80_000],
        |len| rng.matrix(3, len, 0..=3),
    )]
}
