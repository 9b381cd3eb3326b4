const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let values = draw.pick(&[0..=15, -9..=9, 0..=nums::MAX, nums::RANGE]);
    draw.ints(1..=40, values)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random values", [400, nums::MAX_LEN], |len| {
            rng.ints(len, nums::RANGE)
        }),
        Large::new("every bit is set", vec![-1; nums::MAX_LEN]),
    ]
}

/// Reads the digits of each value written in binary.
fn brute(nums: Vec<i32>) -> Vec<i32> {
    let mut counts = vec![0; 32];
    for num in nums {
        for (at, _) in format!("{num:032b}").match_indices('1') {
            counts[31 - at] += 1;
        }
    }
    counts
}
