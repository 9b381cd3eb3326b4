fn generate(draw: &mut Draw) -> (Vec<[i32; 2]>, usize) {
    let reach = draw.pick(&[3, 9, 9, 100, x::MAX]);
    let points = draw.vec(points::LEN, |draw| {
        [(); 2].map(|()| draw.int(-reach..=reach))
    });
    let k = draw.pick(&valid_ks(&points));
    (points, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let scattered = |len: usize| {
        let points: Vec<_> = (0..len)
            .map(|_| [(); 2].map(|()| rng.int(x::RANGE)))
            .collect();
        let ks = valid_ks(&points);
        (points, ks[ks.len() / 2])
    };
    let closing_in: Vec<_> = (1..=x::MAX).rev().map(|x| [x, -x]).collect();
    vec![
        Large::growing("half of the points", [300, points::MAX_LEN], scattered)
            .exposes("scans-for-each-point"),
        Large::new("each point closer than the last", (closing_in, 10)),
    ]
}

fn valid(points: Vec<[i32; 2]>, k: usize) -> Validity {
    require(
        valid_ks(&points).contains(&k),
        "exactly one choice of k points is the closest",
    )
}

fn brute(mut points: Vec<[i32; 2]>, k: usize) -> Vec<[i32; 2]> {
    points.sort_by_key(squared);
    points.truncate(k);
    points
}

fn squared([x, y]: &[i32; 2]) -> i32 {
    x * x + y * y
}

/// Each k for which there is no tie for the last place.
fn valid_ks(points: &[[i32; 2]]) -> Vec<usize> {
    let mut distances: Vec<i32> = points.iter().map(squared).collect();
    distances.sort_unstable();
    (1..=points.len())
        .filter(|&k| distances.get(k) != Some(&distances[k - 1]))
        .collect()
}
