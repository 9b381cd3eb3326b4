fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (least, most) = draw.pick(&[
        (1, 9),
        (3, 30),
        (3, 30),
        (20, 99),
        (300, 999),
        (1, sizes::MAX),
    ]);
    let count = draw
        .pick(&[2, 3, 5, 7, sizes::MAX_LEN])
        .min((most - least + 1) as usize);
    let sizes = draw.distinct(1..=count, least..=most);
    let target = draw.int_like(target::RANGE, |rng| {
        let sum: i32 = (0..rng.len(1..=6)).map(|_| rng.pick(&sizes)).sum();
        let anything = rng.int(0..=most);
        rng.pick(&[sum, sum, sum - 1, sum + 1, anything, anything])
    });
    (sizes, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let even = rng.distinct_multiples(sizes::MAX_LEN, 5..=200, 2);
    vec![
        Large::new("even sizes and an odd target", (even, target::MAX - 1))
            .exposes("totals-solved-again"),
        Large::new(
            "hundreds of pieces",
            ([37, 41, sizes::MAX - 1], target::MAX),
        ),
    ]
}

fn brute(sizes: Vec<i32>, target: i32) -> Option<bool> {
    (target <= 200).then(|| fills(&sizes, target))
}

/// Tries every number of pieces of the first size.
fn fills(sizes: &[i32], target: i32) -> bool {
    match sizes {
        [] => target == 0,
        [size, rest @ ..] => (0..=target / size).any(|count| fills(rest, target - count * size)),
    }
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a great odd target", [30, 30_000], |target| {
            ([4, 6, 10], target | 1)
        })
        .work_of(|n| n),
    ]
}

fn small_space() -> Vec<(Vec<i32>, i32)> {
    every_pair(&every_list(&[1, 2, 3, 4, 5, 7], 3), &Vec::from_iter(0..=13))
}
