const CASE_COUNT: usize = 200;

fn brute(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let upwards = |c: usize| matrix.iter().rev().map(|row| row[c]).collect();
    (0..matrix.len()).map(upwards).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a large matrix", [6, 500], |side| {
            rng.matrix(side, side, 0..=9)
        })
        .work_of(|n| n * n),
    ]
}
