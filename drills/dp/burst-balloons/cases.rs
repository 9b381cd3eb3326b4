fn generate(draw: &mut Draw) -> Vec<i32> {
    let values = draw.pick(&[1..=9, 0..=9, nums::RANGE]);
    draw.ints(1..=18, values)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the largest numbers", vec![nums::MAX; 60]).exposes("ranges-solved-again"),
        Large::new("the most balloons", rng.ints(nums::MAX_LEN, nums::RANGE))
            .exposes("ranges-solved-again"),
    ]
}

/// Tries every order of bursting.
fn brute(nums: Vec<i32>) -> Option<i32> {
    if nums.len() > 6 {
        return None;
    }
    let mut best = 0;
    for (at, num) in nums.iter().enumerate() {
        let left = if at == 0 { 1 } else { nums[at - 1] };
        let coins = left * num * nums.get(at + 1).unwrap_or(&1);
        let mut rest = nums.clone();
        rest.remove(at);
        best = best.max(coins + brute(rest)?);
    }
    Some(best)
}
