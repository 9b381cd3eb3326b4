fn brute(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
    // Take the top row, turn the rest anticlockwise, and repeat.
    let mut order = Vec::new();
    while !matrix.is_empty() {
        order.extend(matrix.remove(0));
        let columns = matrix.first().map_or(0, Vec::len);
        let column = |c: usize| matrix.iter().map(|row| row[c]).collect();
        matrix = (0..columns).rev().map(column).collect();
    }
    order
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a large matrix", [6, 400], |side| {
            rng.matrix(side, side, 0..=9)
        })
        .work_of(|n| n * n),
    ]
}
