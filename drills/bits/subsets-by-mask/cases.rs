const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints(0..=7, nums::RANGE)
}

/// Each value doubles the list: the sums without it, and then with it.
fn brute(nums: Vec<i32>) -> Vec<i32> {
    nums.iter().fold(vec![0], |without, num| {
        let with = without.iter().map(|sum| sum + num).collect();
        [without, with].concat()
    })
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("many values", [4, 13], |len| Vec::from_iter(0..len))
            .work_of(|n| n * n.exp2()),
    ]
}
