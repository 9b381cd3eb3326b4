fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let (len, share) = (rng.len(nums::LEN), rng.pick(&[0.3, 0.5, 0.7, 0.7, 0.9]));
        (0..len).map(|_| i32::from(rng.chance(share))).collect()
    })
}

fn small_space() -> Vec<Vec<i32>> {
    every_list(&[0, 1], 8)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // Many zeros slow down a scan for each zero, and a long run a scan from each start.
    let mixed_then_ones = |len: usize| [rng.ints(len / 2, nums::RANGE), vec![1; len / 2]].concat();
    vec![
        Large::growing(
            "many zeros, then a long run",
            [3000, nums::MAX_LEN],
            mixed_then_ones,
        )
        .exposes("every-deletion-tried"),
        Large::new("only ones", vec![1; nums::MAX_LEN]),
    ]
}

fn brute(nums: Vec<i32>) -> Option<usize> {
    let longest_without = |at: usize| {
        let rest = [&nums[..at], &nums[at + 1..]].concat();
        rest.split(|&num| num == 0).map(<[i32]>::len).max()
    };
    (0..nums.len()).filter_map(longest_without).max()
}
