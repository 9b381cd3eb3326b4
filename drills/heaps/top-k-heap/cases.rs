fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("half of the values", [1500, nums::MAX_LEN], |len| {
            (rng.ints(len, nums::RANGE), len / 2)
        })
        .exposes("scans-the-held-values"),
        Large::new("rising values", (Vec::from_iter(0..nums::MAX_LEN), 10)),
    ]
}

fn brute(mut nums: Vec<i32>, k: usize) -> Vec<i32> {
    nums.sort_unstable();
    nums.split_off(nums.len() - k)
}
