fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.rotated_ints(nums::LEN, nums::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "rotated far",
            rng.rotated_ints(nums::MAX_LEN, nums::RANGE, 1234),
        ),
        Large::new(
            "the minimum is last",
            rng.rotated_ints(nums::MAX_LEN, nums::RANGE, 1),
        ),
    ]
}

fn valid(nums: Vec<i32>) -> Validity {
    ascending_then_rotated(&nums)
}

fn brute(nums: Vec<i32>) -> Option<i32> {
    nums.into_iter().min()
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long list", [100, 400_000], |len| {
            Vec::from_iter((0..len).map(|at| (at + len / 3) % len))
        })
        .work_of(f64::log2),
    ]
}
