fn large(rng: &mut Rng) -> Vec<Large> {
    let falling = |len: usize| {
        let mut nums: Vec<usize> = (0..len).rev().collect();
        nums.rotate_right(1);
        nums
    };
    vec![
        Large::growing(
            "the least value, then a long fall",
            [3000, nums::MAX_LEN],
            falling,
        )
        .exposes("scans-back"),
        Large::new("random values", rng.ints(nums::MAX_LEN / 4, nums::RANGE)),
    ]
}

fn brute(nums: Vec<i32>) -> Vec<i32> {
    let nearest = |i: usize| nums[..i].iter().rposition(|&value| value < nums[i]);
    (0..nums.len())
        .map(|i| nearest(i).map_or(-1, |j| j as i32))
        .collect()
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long rise", [30, 120_000], |len| {
            Vec::from_iter(0..len)
        })
        .work_of(|n| n),
    ]
}
