fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut nums = draw.ints(0..=nums::MAX_LEN / 4, nums::RANGE);
    let majority = draw.int(nums::RANGE);
    for _ in 0..nums.len() + draw.pick(&[1, 1, 1, 2, 4]) {
        draw.insert_anywhere(&mut nums, majority);
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("the majority comes last", [1500, nums::MAX_LEN], |len| {
            let mut nums = rng.distinct(len / 2 - 1, nums::RANGE);
            nums.resize(len, 7);
            nums
        })
        .exposes("each-value-recounted"),
    ]
}

fn valid(nums: Vec<i32>) -> Validity {
    let median = brute(nums.clone());
    let count = nums.iter().filter(|&&num| num == median).count();
    require(
        2 * count > nums.len(),
        "one value fills more than half of nums",
    )
}

fn brute(mut nums: Vec<i32>) -> i32 {
    nums.sort_unstable();
    nums[nums.len() / 2]
}
