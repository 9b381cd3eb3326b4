const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.distinct(1..=6, nums::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("eight values", rng.distinct(8, nums::RANGE)),
        Large::new("the most values", rng.distinct(nums::MAX_LEN, nums::RANGE)),
    ]
}

/// Each value splits every subset so far into one with it and one without.
fn brute(nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.iter().fold(vec![Vec::new()], |subsets, &num| {
        let split = |subset: Vec<i32>| [[&[num], &subset[..]].concat(), subset];
        subsets.into_iter().flat_map(split).collect()
    })
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("many values", [4, 13], |len| Vec::from_iter(0..len))
            .work_of(|n| n * n.exp2()),
    ]
}
