fn generate(draw: &mut Draw) -> Vec<Interval> {
    let mut points = draw.intervals(points::LEN, -1000..=999, -999..=1000);
    if draw.chance(0.2) {
        draw.insert_anywhere(&mut points, [start::MIN, end::MIN]);
        draw.insert_anywhere(&mut points, [start::MAX, end::MAX]);
    }
    points
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing(
            "a crowd of small balloons",
            [3000, points::MAX_LEN],
            |count| rng.random_intervals(count, -(count as i32)..=count as i32, 1..=9),
        ),
        Large::new(
            "wide balloons that all overlap",
            rng.random_intervals(5000, -999_999..=-1, 1_000_000..=2_000_000),
        ),
    ]
}

/// As many arrows are needed as the longest chain of balloons that share no point.
fn brute(mut points: Vec<Interval>) -> i32 {
    points.sort_unstable();
    let mut chains = vec![1; points.len()];
    for j in 0..points.len() {
        for i in 0..j {
            if points[i][1] < points[j][0] {
                chains[j] = chains[j].max(chains[i] + 1);
            }
        }
    }
    chains.into_iter().fold(0, i32::max)
}
