const MOST: u128 = 2_000_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let short = draw.len(1..=17) as i32;
    let longest = (short..=m::MAX)
        .take_while(|&long| paths(short, long).is_some())
        .last()
        .unwrap_or(short);
    let long = draw.int_like(short..=longest, |rng| {
        let (near, anywhere) = (short + rng.len(0..=99) as i32, rng.int(short..=longest));
        rng.pick(&[near, near, anywhere, longest - 1, longest])
    });
    if draw.chance(0.5) {
        (long, short)
    } else {
        (short, long)
    }
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("nearly square", (18, 17)).exposes("every-path-walked"),
        Large::new("as wide as can be", (7, n::MAX)).exposes("every-path-walked"),
    ]
}

fn valid(m: i32, n: i32) -> Validity {
    require(paths(m, n).is_some(), "the answer is at most 2,000,000,000")
}

fn brute(m: i32, n: i32) -> Option<i32> {
    paths(m, n)
}

/// The binomial coefficient, or `None` if it is beyond the limit.
fn paths(m: i32, n: i32) -> Option<i32> {
    let grow = |ways, i| Some(ways * (n as u128 - 1 + i) / i).filter(|&ways| ways <= MOST);
    (1..m as u128).try_fold(1, grow).map(|ways| ways as i32)
}
