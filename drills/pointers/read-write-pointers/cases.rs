fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let unwanted = draw.int(unwanted::RANGE);
    (
        draw.ints_with_many(unwanted, nums::LEN, nums::RANGE),
        unwanted,
    )
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let many_unwanted = |len: usize| (rng.ints(len, 0..=2), 1);
    vec![
        Large::growing(
            "a third of the values are unwanted",
            [3000, nums::MAX_LEN],
            many_unwanted,
        )
        .exposes("shifts-on-removal"),
    ]
}

fn brute(mut nums: Vec<i32>, unwanted: i32) -> (i32, Vec<i32>) {
    nums.retain(|&value| value != unwanted);
    (nums.len() as i32, nums)
}

fn check(
    _: Vec<i32>,
    _: i32,
    (count, packed): (i32, Vec<i32>),
    (got, nums): (i32, Vec<i32>),
) -> Validity {
    let in_front = nums.starts_with(&packed[..count as usize]);
    require(got == count, "the count is that of the values kept").and(require(
        in_front,
        "the values kept are at the front, in order",
    ))
}
