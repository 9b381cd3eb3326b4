/// Points of a small grid, where many are in line. The grid may be stretched or skewed, which
/// keeps its lines. The last skew makes different slopes nearly equal.
fn generate(draw: &mut Draw) -> Vec<[i32; 2]> {
    let reach: i32 = draw.pick(&[1, 2, 2, 3, 6]);
    let far = x::MAX / reach - 2;
    let [across, up] = draw.pick(&[
        [[1, 0], [0, 1]],
        [[1, 0], [0, 1]],
        [[far, 0], [0, 7]],
        [[3, 1], [-1, 2]],
        [[far, far + 1], [1, 1]],
    ]);
    without_repeats(draw.vec(1..=30, |draw| {
        let i = draw.uniform_int(-reach..=reach);
        let j = draw.uniform_int(-reach..=reach);
        [i * across[0] + j * up[0], i * across[1] + j * up[1]]
    }))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = points::MAX_LEN as i32;
    let mut line: Vec<_> = (0..most)
        .map(|i| [x::MIN + 61 * i, y::MAX - 47 * i])
        .collect();
    let mut grid: Vec<_> = (0..most).map(|i| [i / 17, i % 17]).collect();
    rng.shuffle(&mut line);
    rng.shuffle(&mut grid);
    vec![
        Large::growing("scattered points", [16, points::MAX_LEN], |len| {
            let xs = rng.distinct(len, x::RANGE);
            Vec::from_iter(xs.into_iter().map(|x| [x, rng.int(y::RANGE)]))
        })
        .work_of(|n| n * n)
        .exposes("every-triple-tried"),
        Large::new("all on one line", line),
        Large::new("a grid", grid),
    ]
}

/// Tests every point against the line through each pair, by a cross product.
fn brute(points: Vec<[i64; 2]>) -> usize {
    let mut best = 1;
    for (i, a) in points.iter().enumerate() {
        for b in &points[..i] {
            let in_line =
                |c: &&[i64; 2]| (b[0] - a[0]) * (c[1] - a[1]) == (b[1] - a[1]) * (c[0] - a[0]);
            best = best.max(points.iter().filter(in_line).count());
        }
    }
    best
}
