fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let pivot = draw.search_target(&nums, pivot::RANGE);
    (nums, pivot)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![Large::growing(
        "three long parts",
        [3000, nums::MAX_LEN],
        |len| (rng.ints(len, 1..=5), 3),
    )]
}

fn brute(mut nums: Vec<i32>, pivot: i32) -> (Vec<i32>, Vec<i32>) {
    nums.sort_unstable();
    let below = nums.partition_point(|&value| value < pivot);
    let equal = nums.partition_point(|&value| value <= pivot) - below;
    (vec![below as i32, equal as i32], nums)
}

fn check(
    mut nums: Vec<i32>,
    pivot: i32,
    (counts, _): (Vec<i32>, Vec<i32>),
    (got, mut after): (Vec<i32>, Vec<i32>),
) -> Validity {
    require(
        got == counts,
        "the counts are of the values below the pivot and equal to it",
    )?;
    let in_parts = after.is_sorted_by_key(|value| value.cmp(&pivot));
    require(
        in_parts,
        "the values below come first, then the equal ones, then those above",
    )?;
    nums.sort_unstable();
    after.sort_unstable();
    require(nums == after, "the list keeps all its values")
}
