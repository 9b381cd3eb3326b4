fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut nums = draw.ints(nums::LEN, nums::RANGE);
    let from = draw.uniform_int(0..=nums.len() as i32 - 1) as usize;
    nums[from..].sort_unstable();
    nums[from..].reverse();
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![Large::new(
        "a long descent",
        long_descent(rng, nums::MAX_LEN),
    )]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a very long descent",
        [30, 60_000],
        |len| long_descent(rng, len),
    )]
}

/// Keeps the longest prefix after which some unused value is greater, and sorts the rest.
fn brute(mut nums: Vec<i32>) -> Vec<i32> {
    let mut unused = Vec::new();
    while let Some(last) = nums.pop() {
        unused.push(last);
        unused.sort_unstable();
        if let Some(at) = unused.iter().position(|&value| value > last) {
            nums.push(unused.remove(at));
            break;
        }
    }
    nums.append(&mut unused);
    nums
}

fn long_descent(rng: &mut Rng, len: usize) -> Vec<i32> {
    let mut nums = rng.ints(len, nums::RANGE);
    nums.sort_unstable();
    nums.reverse();
    nums[0] = nums::MAX / 2;
    nums
}
