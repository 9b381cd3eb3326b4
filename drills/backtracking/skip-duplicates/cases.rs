const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints_with_repeats(1..=8, nums::RANGE);
    let k = draw.uniform_int(1..=nums.len() as i32);
    (nums, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let half = nums::MAX_LEN / 2;
    vec![
        Large::new(
            "the most selections",
            (rng.distinct(nums::MAX_LEN, nums::RANGE), half),
        ),
        Large::new("many repeats", (rng.ints(nums::MAX_LEN, 8..=11), half)),
    ]
}

fn brute(nums: Vec<i32>, k: usize) -> Vec<Vec<i32>> {
    let mut all = different_subsets(nums);
    all.retain(|subset| subset.len() == k);
    all
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("one value many times", [4, 20], |len| {
            (vec![7; len], len / 2)
        })
        .work_of(|n| n * n)
        .exposes("repeats-removed-afterwards"),
    ]
}
