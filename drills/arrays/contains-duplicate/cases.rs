fn generate(draw: &mut Draw) -> Vec<i32> {
    if draw.chance(0.15) {
        return draw.ints(nums::LEN, nums::RANGE);
    }
    let mut nums = draw.distinct(nums::LEN, nums::RANGE);
    if draw.chance(0.45) {
        let repeat = draw.pick(&nums);
        let place = draw.int(0..=nums.len() as i32);
        nums.insert(place as usize, repeat);
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut late = rng.distinct(nums::MAX_LEN - 1, nums::RANGE);
    late.push(late[rng.below(100)]);
    let different = |len: usize| rng.distinct(len, nums::RANGE);
    vec![
        Large::growing(
            "many values, all different",
            [3000, nums::MAX_LEN],
            different,
        )
        .exposes("every-pair-tried"),
        Large::new("one repeat, at the very end", late).exposes("every-pair-tried"),
    ]
}

fn brute(nums: Vec<i32>) -> bool {
    (0..nums.len()).any(|at| nums[..at].contains(&nums[at]))
}
