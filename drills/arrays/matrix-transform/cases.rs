const CASE_COUNT: usize = 200;

fn brute(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let column = |c: usize| matrix.iter().map(|row| row[c]).collect();
    (0..matrix.len()).map(column).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a large matrix", [6, 500], |side| {
            rng.matrix(side, side, 0..=9)
        })
        .work_of(|n| n * n),
    ]
}
