const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_with_repeats(1..=7, nums::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the most subsets", rng.distinct(nums::MAX_LEN, nums::RANGE)),
        Large::new("many repeats", rng.ints(nums::MAX_LEN, -1..=1)),
        Large::new("one value", vec![nums::MIN; nums::MAX_LEN]),
    ]
}

fn brute(nums: Vec<i32>) -> Vec<Vec<i32>> {
    different_subsets(nums)
}
