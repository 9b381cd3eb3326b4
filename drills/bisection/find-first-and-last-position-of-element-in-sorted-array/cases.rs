fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ascending_ints(nums::LEN, nums::RANGE);
    let target = draw.search_target(&nums, target::RANGE);
    (nums, target)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let even = Vec::from_iter((0..nums::MAX_LEN).map(|at| at / 1000 * 2));
    vec![
        Large::new("long runs of equal values", (&even, 76)),
        Large::new("missing between long runs", (&even, 77)),
        Large::new("every value is the target", (vec![7; nums::MAX_LEN], 7)),
    ]
}

fn brute(nums: Vec<i32>, target: i32) -> [i32; 2] {
    let first = nums.iter().position(|&value| value == target);
    let last = nums.iter().rposition(|&value| value == target);
    [first, last].map(|at| at.map_or(-1, |at| at as i32))
}

/// The run is the middle third, so a walk is long from its inside and from either end of the list.
fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long run of the target", [100, 400_000], |len| {
            (Vec::from_iter((0..len).map(|at| at * 3 / len)), 1)
        })
        .work_of(f64::log2)
        .exposes("walks-to-the-ends"),
    ]
}
