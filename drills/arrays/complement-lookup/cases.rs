fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let target = draw.int_like(target::RANGE, |rng| {
        if rng.chance(0.85) {
            rng.pick(&nums) + rng.pick(&nums)
        } else {
            rng.boundary_int(target::RANGE)
        }
    });
    (nums, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let few_partners = |len: usize| {
        let reach = 10 * len as i32;
        (rng.ints(len, -reach..=reach), 7)
    };
    vec![
        Large::growing(
            "many values, few with a partner",
            [1000, nums::MAX_LEN],
            few_partners,
        )
        .exposes("earlier-values-rescanned"),
    ]
}

fn brute(nums: Vec<i32>, target: i32) -> Vec<bool> {
    let has_partner = |at: usize| nums[..at].iter().any(|num| num + nums[at] == target);
    (0..nums.len()).map(has_partner).collect()
}
