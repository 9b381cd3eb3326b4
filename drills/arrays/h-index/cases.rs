fn generate(draw: &mut Draw) -> Vec<i32> {
    let most = draw.pick(&[4, 12, 40, citations::MAX]);
    draw.ints(citations::LEN, 0..=most)
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("many papers", [30, 60_000], |len| {
            rng.ints(len, 0..=len as i32)
        })
        .work_of(|n| n)
        .exposes("each-h-recounted"),
    ]
}

fn brute(citations: Vec<i32>) -> i32 {
    let holds = |h: i32| citations.iter().filter(|&&count| count >= h).count() as i32 >= h;
    (1..=citations.len() as i32)
        .filter(|&h| holds(h))
        .max()
        .unwrap_or(0)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "random values",
            rng.ints(citations::MAX_LEN, citations::RANGE),
        ),
        Large::new(
            "the greatest index",
            vec![citations::MAX; citations::MAX_LEN],
        ),
    ]
}
