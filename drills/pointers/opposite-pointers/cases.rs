fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ascending_ints(nums::LEN, nums::RANGE);
    let bound = draw.int_like(bound::RANGE, |rng| {
        if nums.is_empty() || rng.chance(0.15) {
            rng.boundary_int(bound::RANGE)
        } else {
            rng.pick(&nums) + rng.pick(&nums) + rng.int(0..=1)
        }
    });
    (nums, bound)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("half of the pairs fit", [1000, nums::MAX_LEN], |len| {
            let mut nums = rng.ints(len, nums::RANGE);
            nums.sort_unstable();
            (nums, 0)
        })
        .exposes("every-pair-tried"),
        Large::new("every pair fits", (vec![1; nums::MAX_LEN], 3)),
    ]
}

fn brute(nums: Vec<i32>, bound: i32) -> i32 {
    let partners = |j: usize| nums[..j].iter().filter(|&&x| x + nums[j] < bound).count();
    (0..nums.len()).map(partners).sum::<usize>() as i32
}
