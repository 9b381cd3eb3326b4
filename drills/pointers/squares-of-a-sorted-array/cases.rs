fn large(rng: &mut Rng) -> Vec<Large> {
    let both_signs = |len| rng.sorted_rows(1, len, nums::RANGE).remove(0);
    vec![Large::growing(
        "a long list of both signs",
        [300, nums::MAX_LEN],
        both_signs,
    )]
}

fn brute(mut nums: Vec<i32>) -> Vec<i32> {
    for value in &mut nums {
        *value = value.pow(2);
    }
    nums.sort_unstable();
    nums
}
