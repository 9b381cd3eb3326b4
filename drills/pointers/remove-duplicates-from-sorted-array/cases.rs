use std::collections::BTreeSet;

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut every_value = rng.ints(nums::MAX_LEN, nums::RANGE);
    every_value.sort_unstable();
    vec![
        Large::new("every value many times", every_value),
        Large::new("one value throughout", vec![nums::MIN; nums::MAX_LEN]).optional(),
    ]
}

fn brute(nums: Vec<i32>) -> (usize, Vec<i32>) {
    let values = BTreeSet::from_iter(nums);
    (values.len(), Vec::from_iter(values))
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
