fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("a long street", rng.ints(nums::MAX_LEN, nums::RANGE))
            .exposes("every-plan-tried"),
        Large::new("nothing in any house", vec![0; nums::MAX_LEN]),
        Large::new("the most in every house", vec![nums::MAX; nums::MAX_LEN]),
    ]
}

fn brute(nums: Vec<i32>) -> Option<i32> {
    if nums.len() > 14 {
        return None;
    }
    let loot = |set: u32| {
        (0..nums.len())
            .filter(|i| set >> i & 1 == 1)
            .map(|i| nums[i])
            .sum()
    };
    (0..1 << nums.len())
        .filter(|set| set & set << 1 == 0)
        .map(loot)
        .max()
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
