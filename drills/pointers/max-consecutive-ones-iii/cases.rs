fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let (len, share) = (rng.len(nums::LEN), rng.pick(&[0.3, 0.5, 0.7, 0.7, 0.9]));
        (0..len).map(|_| i32::from(rng.chance(share))).collect()
    });
    let len = nums.len() as i32;
    let k = draw.int_like(0..=len, |rng| {
        let most = rng.pick(&[1, 2, 3, len / 4, len]);
        rng.int(0..=most)
    });
    (nums, k)
}

fn small_space() -> Vec<(Vec<i32>, i32)> {
    every_pair(&every_list(&[0, 1], 6), &[0, 1, 2, 3])
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let half_of_the_zeros = |len: usize| (rng.ints(len, nums::RANGE), len / 4);
    vec![
        Large::growing(
            "half of the zeros may change",
            [3000, nums::MAX_LEN],
            half_of_the_zeros,
        )
        .exposes("every-start-tried"),
        Large::new(
            "only zeros, and all may change",
            (vec![0; nums::MAX_LEN], nums::MAX_LEN),
        ),
        Large::new("only ones", (vec![1; nums::MAX_LEN], 0)),
    ]
}

fn brute(nums: Vec<i32>, k: usize) -> Option<usize> {
    let reach = |start: usize| {
        let mut zeros = (start..nums.len()).filter(|&at| nums[at] == 0);
        zeros.nth(k).unwrap_or(nums.len()) - start
    };
    (0..nums.len()).map(reach).max()
}
