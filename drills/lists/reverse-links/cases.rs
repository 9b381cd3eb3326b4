const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    // With an empty target, code that loses a link gives a wrong answer instead of looping for
    // ever, so the mistake can be named.
    let longest_target = if draw.chance(0.35) {
        0
    } else {
        target::MAX_LEN
    };
    (
        draw.ints(source::LEN, source::RANGE),
        draw.ints(0..=longest_target, target::RANGE),
    )
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let lists = |len| (rng.ints(len, source::RANGE), rng.ints(len, target::RANGE));
    vec![
        Large::growing("two long lists", [150, source::MAX_LEN], lists)
            .exposes("walks-to-the-tail"),
    ]
}

fn brute(source: Vec<i32>, target: Vec<i32>) -> Vec<i32> {
    source.into_iter().rev().chain(target).collect()
}
