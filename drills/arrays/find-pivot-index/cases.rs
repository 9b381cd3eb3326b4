fn generate(draw: &mut Draw) -> Vec<i32> {
    let most = draw.pick(&[1, 3, 20, nums::MAX]);
    let mut nums = draw.ints(nums::LEN, -most..=most);
    if draw.chance(0.6) {
        // One more value balances the sides of a chosen index, if it is within the limits.
        let at = draw.uniform_int(0..=nums.len() as i32 - 1) as usize;
        nums.push(imbalance(&nums, at).clamp(nums::MIN, nums::MAX));
    }
    nums
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new(
        "the greatest sums",
        vec![nums::MAX; nums::MAX_LEN - 1],
    )]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("no pivot", [30, 120_000], |len| vec![1; len / 2 * 2])
            .exposes("sides-summed-again"),
    ]
}

fn brute(nums: Vec<i32>) -> i32 {
    (0..nums.len())
        .find(|&at| imbalance(&nums, at) == 0)
        .map_or(-1, |at| at as i32)
}

fn imbalance(nums: &[i32], at: usize) -> i32 {
    nums[..at].iter().sum::<i32>() - nums[at + 1..].iter().sum::<i32>()
}
