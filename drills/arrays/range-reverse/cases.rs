fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let end = nums.len() as i32 - 1;
    let ranges = draw.vec(ranges::LEN, |draw| {
        let (a, b) = (draw.int(0..=end), draw.uniform_int(0..=end));
        vec![a.min(b), a.max(b)]
    });
    (nums, ranges)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![Large::growing(
        "long ranges",
        [1500, nums::MAX_LEN],
        |len| {
            let end = len as i32 - 1;
            (
                rng.ints(len, nums::RANGE),
                vec![vec![0, end], vec![1, end], vec![0, end / 2]],
            )
        },
    )]
}

/// Follows each index back through the ranges, to where its value began.
fn brute(nums: Vec<i32>, ranges: Vec<Vec<i32>>) -> Vec<i32> {
    let mut answer = Vec::new();
    for mut at in 0..nums.len() as i32 {
        for range in ranges.iter().rev() {
            if range[0] <= at && at <= range[1] {
                at = range[0] + range[1] - at;
            }
        }
        answer.push(nums[at as usize]);
    }
    answer
}
