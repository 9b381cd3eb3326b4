fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let limit = draw.int_like(limit::RANGE, |rng| {
        if rng.chance(0.1) {
            return rng.boundary_int(limit::RANGE);
        }
        let (a, b) = (rng.below(nums.len() + 1), rng.below(nums.len() + 1));
        nums[a.min(b)..a.max(b)].iter().sum::<i32>() + rng.pick(&[-1, 0, 0, 1])
    });
    (nums, limit)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("half of the list fits", [3000, nums::MAX_LEN], |len| {
            (rng.ints(len, 1..=99), len * 25)
        })
        .exposes("every-start-tried"),
        Large::new(
            "the greatest sum just fits",
            (vec![nums::MAX; nums::MAX_LEN], limit::MAX),
        ),
        Large::new(
            "the greatest sum just fails to fit",
            (vec![nums::MAX; nums::MAX_LEN], limit::MAX - 1),
        ),
    ]
}

fn brute(nums: Vec<i32>, limit: i32) -> Option<i32> {
    let fits = |&len: &usize| {
        nums.windows(len)
            .any(|run| run.iter().sum::<i32>() <= limit)
    };
    (nums.len() <= 100).then(|| (1..=nums.len()).rfind(fits).unwrap_or(0) as i32)
}
