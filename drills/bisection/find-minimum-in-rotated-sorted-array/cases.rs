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
