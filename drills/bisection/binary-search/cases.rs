fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let mut nums = draw.distinct(nums::LEN, nums::RANGE);
    nums.sort_unstable();
    let target = draw.search_target(&nums, target::RANGE);
    (nums, target)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let odd: Vec<i32> = nums::RANGE.step_by(2).collect();
    vec![
        Large::new("the last of many", (&odd, target::MAX)),
        Large::new("missing among many", (&odd, 5000)),
    ]
}

fn brute(nums: Vec<i32>, target: i32) -> i32 {
    nums.iter()
        .position(|&value| value == target)
        .map_or(-1, |at| at as i32)
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long list", [100, 400_000], |len| {
            (Vec::from_iter(0..len), len * 2 / 3)
        })
        .work_of(f64::log2),
    ]
}
