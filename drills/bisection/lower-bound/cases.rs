fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ascending_ints(nums::LEN, nums::RANGE);
    let target = draw.search_target(&nums, target::RANGE);
    (nums, target)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let steps: Vec<usize> = (0..nums::MAX_LEN).map(|i| i / 1000).collect();
    vec![Large::new("long runs of equal values", (steps, 77))]
}

fn brute(nums: Vec<i32>, target: i32) -> i32 {
    nums.iter().filter(|&&value| value < target).count() as i32
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long run of the target", [100, 400_000], |len| {
            (
                Vec::from_iter((0..len).map(|at| usize::from(at > len / 3))),
                1,
            )
        })
        .work_of(f64::log2),
    ]
}
