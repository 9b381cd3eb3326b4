fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    if draw.chance(0.1) {
        return (draw.ints(nums::LEN, nums::RANGE), draw.int(val::RANGE));
    }
    let val = draw.int(nums::RANGE);
    (draw.ints_with_many(val, nums::LEN, nums::RANGE), val)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "a third of the values go",
            (rng.ints(nums::MAX_LEN, 0..=2), 1),
        ),
        Large::new(
            "every value goes",
            (vec![nums::MAX; nums::MAX_LEN], nums::MAX),
        ),
        Large::new(
            "no value goes",
            (rng.ints(nums::MAX_LEN, nums::RANGE), val::MAX),
        ),
    ]
}

fn brute(mut nums: Vec<i32>, val: i32) -> (usize, Vec<i32>) {
    nums.sort_by_key(|&num| (num == val, num));
    (nums.partition_point(|&num| num != val), nums)
}

fn check(
    _: Vec<i32>,
    _: i32,
    (count, packed): (i32, Vec<i32>),
    (got, nums): (i32, Vec<i32>),
) -> Validity {
    let sorted_front = |mut values: Vec<i32>| {
        values.truncate(count as usize);
        values.sort_unstable();
        values
    };
    require(got == count, "the count is that of the values kept")?;
    require(
        sorted_front(nums) == sorted_front(packed),
        "the values kept are at the front",
    )
}

/// Few values go, because Python's `del nums[count:]` takes memory for each of them. They are at
/// the front, where deleting one shifts the most.
fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let matches_first = |len: usize| {
        let mut nums = rng.ints(len, 1..=nums::MAX);
        nums[..len / 12].fill(0);
        (nums, 0)
    };
    vec![
        Large::past_limits(
            "a long list that starts with many matches",
            [30, 120_000],
            matches_first,
        )
        .exposes("shifts-on-removal"),
    ]
}
