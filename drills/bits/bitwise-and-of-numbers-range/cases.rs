/// The ranges stay short, so that slow code is told apart from wrong code.
fn generate(draw: &mut Draw) -> (i32, i32) {
    let most = draw.pick(&[60, 5000, right::MAX, right::MAX]);
    let left = if draw.chance(0.3) {
        draw.int(0..=most)
    } else {
        draw.uniform_int(0..=most)
    };
    let longest = draw.pick(&[2, 8, 40, 1000]);
    (left, left.saturating_add(draw.uniform_int(0..=longest)))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // Every number from here up has the top bit, so a running AND never reaches 0.
    let half = right::MAX / 2 + 1;
    let start = half + half / 2 + rng.int(0..=half / 8);
    let cases = [
        Large::growing("a long range", [100, 2_000_000], |len| {
            (half, half + len as i32)
        })
        .work(3),
        Large::new("the upper half", (half, right::MAX)),
        Large::new(
            "a long range with a common prefix",
            (start, start + half / 8),
        ),
        Large::new("every positive number", (1, right::MAX)),
    ];
    cases
        .map(|case| case.exposes("every-number-visited"))
        .into()
}

fn small_space() -> Vec<(i32, i32)> {
    let ends: Vec<i32> = (0..=32).collect();
    every_pair(&ends, &ends)
}

fn brute(left: i32, right: i32) -> Option<i32> {
    (right - left <= 100_000).then(|| (left..=right).fold(left, |all, num| all & num))
}
