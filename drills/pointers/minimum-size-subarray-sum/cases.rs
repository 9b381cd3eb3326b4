/// The target is mostly the sum of some subarray, or one away from it.
fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let most = draw.pick(&[5, 20, nums::MAX]);
    let nums = draw.ints(nums::LEN, nums::MIN..=most);
    let target = draw.int_like(target::RANGE, |rng| {
        let start = rng.below(nums.len());
        let end = start + 1 + rng.below(nums.len() - start);
        let part: i32 = nums[start..end].iter().sum();
        let whole: i32 = nums.iter().sum();
        rng.pick(&[part, part, part, whole / 2, whole]) + rng.pick(&[0, 0, 1, -1])
    });
    (target, nums)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let half_needed = |len: usize| {
        let nums = rng.ints(len, nums::RANGE);
        (nums.iter().sum::<i32>() / 2, nums)
    };
    vec![
        Large::growing(
            "about half of the list is needed",
            [3000, nums::MAX_LEN],
            half_needed,
        )
        .exposes("every-start-tried"),
        Large::new(
            "the whole list is needed",
            (target::MAX, vec![nums::MAX; nums::MAX_LEN]),
        ),
        Large::new(
            "the whole list is one short",
            (nums::MAX_LEN + 1, vec![1; nums::MAX_LEN]),
        ),
    ]
}

fn brute(target: i32, nums: Vec<i32>) -> Option<usize> {
    let is_enough = |&len: &usize| {
        nums.windows(len)
            .any(|run| run.iter().sum::<i32>() >= target)
    };
    (nums.len() <= 100).then(|| (1..=nums.len()).find(is_enough).unwrap_or(0))
}
