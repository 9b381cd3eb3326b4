fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let mut nums = draw.distinct(nums::LEN, nums::RANGE);
    nums.sort_unstable();
    let target = draw.search_target(&nums, target::RANGE);
    (nums, target)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let even = Vec::from_iter(nums::RANGE.step_by(2).take(nums::MAX_LEN));
    vec![
        Large::new("after many values", (&even, target::MAX)),
        Large::new("the first of many", (&even, target::MIN)),
        Large::new("missing among many", (&even, 4321)),
    ]
}

fn brute(nums: Vec<i32>, target: i32) -> usize {
    nums.iter().filter(|&&value| value < target).count()
}

/// The target is missing, so that no search ends early on one size and not another.
fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long list", [100, 400_000], |len| {
            (
                Vec::from_iter((0..len).map(|at| 2 * at)),
                len * 2 / 3 * 2 + 1,
            )
        })
        .work_of(f64::log2)
        .exposes("values-read-in-turn"),
    ]
}
