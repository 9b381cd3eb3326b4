fn generate(draw: &mut Draw) -> Vec<i32> {
    if draw.chance(0.4) {
        return draw.ascending_ints(nums::LEN, nums::RANGE);
    }
    let mut nums = draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let len = rng.len(nums::LEN).div_ceil(2);
        let values = rng.patterned_ints(len, nums::RANGE).into_iter();
        values
            .flat_map(|value| vec![value; 1 + rng.below(4)])
            .collect()
    });
    nums.sort_unstable();
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut short_runs = rng.ints(nums::MAX_LEN, nums::RANGE);
    short_runs.sort_unstable();
    vec![
        Large::new("many short runs", short_runs),
        Large::new("one value throughout", vec![nums::MIN; nums::MAX_LEN]).optional(),
    ]
}

fn brute(nums: Vec<i32>) -> (usize, Vec<i32>) {
    let runs = nums.chunk_by(|a, b| a == b);
    let kept: Vec<i32> = runs.flat_map(|run| run.iter().take(2)).copied().collect();
    (kept.len(), kept)
}

fn check(_: Vec<i32>, (count, packed): (i32, Vec<i32>), (got, nums): (i32, Vec<i32>)) -> Validity {
    require(got == count, "the count is that of the values kept")?;
    require(
        nums.starts_with(&packed[..count as usize]),
        "the values kept are at the front, in order",
    )
}

/// Few values are dropped, because Python's `del nums[count:]` takes memory for each of them. They
/// are at the front, where deleting one shifts the most.
fn past_limits(_: &mut Rng) -> Vec<Large> {
    let repeats_first = |len: usize| Vec::from_iter((0..len).map(|at| at.saturating_sub(len / 12)));
    vec![
        Large::past_limits(
            "a long list that starts with many repeats",
            [30, 120_000],
            repeats_first,
        )
        .exposes("shifts-on-removal"),
    ]
}
