fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("a big circle", rng.ints(nums::MAX_LEN, nums::RANGE))
            .exposes("every-plan-tried"),
        Large::new("nothing in any house", vec![0; nums::MAX_LEN]),
        Large::new(
            "an odd circle with the most in every house",
            vec![nums::MAX; nums::MAX_LEN - 1],
        ),
    ]
}

fn brute(nums: Vec<i32>) -> Option<i32> {
    let n = nums.len();
    if n > 14 {
        return None;
    }
    let apart = |set: &u32| n == 1 || set & (set << 1 | set >> (n - 1)) == 0;
    let loot = |set: u32| (0..n).filter(|i| set >> i & 1 == 1).map(|i| nums[i]).sum();
    (0..1 << n).filter(apart).map(loot).max()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "very many houses",
        [30, 30_000],
        |len| rng.ints(len, nums::RANGE),
    )]
}

fn small_space() -> Vec<Vec<i32>> {
    every_list(&[0, 1, 3], 7)
}
