fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.rotated_ints(nums::LEN, nums::RANGE);
    let target = draw.search_target(&nums, target::RANGE);
    (nums, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let nums = rng.rotated_ints(nums::MAX_LEN, nums::MIN..=nums::MAX - 1, 1234);
    vec![
        Large::new("in the second stretch", (&nums, nums[nums::MAX_LEN - 7])),
        Large::new("above all of many", (&nums, target::MAX)),
    ]
}

fn valid(nums: Vec<i32>, _: i32) -> Validity {
    ascending_then_rotated(&nums)
}

fn brute(nums: Vec<i32>, target: i32) -> i32 {
    nums.iter()
        .position(|&value| value == target)
        .map_or(-1, |at| at as i32)
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long list", [100, 400_000], |len| {
            (
                Vec::from_iter((0..len).map(|at| (at + len / 2) % len)),
                len / 6,
            )
        })
        .work_of(f64::log2),
    ]
}
