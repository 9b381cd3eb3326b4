fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32) {
    let (rows, columns) = (draw.len(1..=12), draw.len(1..=12));
    let (mut values, mut value) = (Vec::new(), draw.pick(&[0, -20, matrix::MIN, 9000]));
    for at in 0..rows * columns {
        // Only a value that starts a row has to be greater than the one before.
        value += draw
            .pick(&[0, 1, 2, 2, 3, 5])
            .max(i32::from(at > 0 && at % columns == 0));
        values.push(value);
    }
    let target = (draw.search_target(&values, target::RANGE) + draw.pick(&[0, 0, 0, 1, -1]))
        .clamp(target::MIN, target::MAX);
    (in_rows(&values, columns), target)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let even: Vec<i32> = (matrix::MIN..matrix::MAX).step_by(2).collect();
    let full = in_rows(&even, matrix::MAX_SIDE);
    vec![
        Large::new("the last cell of a full matrix", (&full, matrix::MAX - 2)),
        Large::new("missing from a full matrix", (&full, 4321)),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    let wide = |columns: usize| {
        let len = 3 * columns as i32;
        (in_rows(&Vec::from_iter(0..len), columns), len / 2 + 1)
    };
    vec![
        Large::past_limits("three very long rows", [30, 50_000], wide)
            .work_of(f64::log2)
            .exposes("scans-the-rows"),
    ]
}

fn valid(matrix: Vec<Vec<i32>>, _: i32) -> Validity {
    let rows_rise = matrix
        .windows(2)
        .all(|pair| pair[0].last() < pair[1].first());
    require(
        rows_rise && matrix.concat().is_sorted(),
        "each row is sorted, and starts above the end of the one before",
    )
}

fn brute(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    matrix.concat().contains(&target)
}

fn in_rows(values: &[i32], columns: usize) -> Vec<Vec<i32>> {
    values.chunks(columns).map(<[i32]>::to_vec).collect()
}
