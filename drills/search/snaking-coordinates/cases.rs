const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.int_like(n::RANGE, |rng| match rng.chance(0.4) {
        true => rng.int(n::RANGE),
        false => rng.len(1..=300) as i32 + rng.int(0..=5),
    });
    let square = draw.int_like(1..=n * n, |rng| {
        // Rounding goes wrong where a row begins or ends.
        let along = [1, 1, n, rng.boundary_int(1..=n), rng.int(1..=n)];
        rng.int(0..=n - 1) * n + rng.pick(&along)
    });
    (n, square)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new(
        "the last square of the largest board",
        (n::MAX, square::MAX),
    )]
}

/// Walks the board, climbing and turning at each edge.
fn brute(n: i32, square: i32) -> [i32; 2] {
    let (mut row, mut column, mut heading) = (n - 1, 0, 1);
    for _ in 1..square {
        if (0..n).contains(&(column + heading)) {
            column += heading;
        } else {
            (row, heading) = (row - 1, -heading);
        }
    }
    [row, column]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("the last square of a large board", [5, 3000], |n| {
            (n, n * n)
        })
        .work_of(|_| 1.0),
    ]
}
