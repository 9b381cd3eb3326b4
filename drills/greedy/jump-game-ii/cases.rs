fn generate(draw: &mut Draw) -> Vec<i32> {
    bridged(draw.jumps(nums::LEN, nums::MAX))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("one step at a time", vec![1; nums::MAX_LEN]),
        Large::new("long jumps", bridged(rng.ints(nums::MAX_LEN, nums::RANGE))),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("jumps of a third of the list", [30, 60_000], |len| {
            vec![len as i32 / 3; len]
        })
        .work_of(|n| n)
        .exposes("every-jump-tried"),
    ]
}

fn valid(nums: Vec<i32>) -> Validity {
    require(
        bridged(nums.clone()) == nums,
        "the last index can be reached",
    )
}

fn brute(nums: Vec<i32>) -> i32 {
    let mut fewest = vec![nums.len() as i32; nums.len()];
    fewest[0] = 0;
    for to in 1..nums.len() {
        for from in 0..to {
            if nums[from] as usize >= to - from {
                fewest[to] = fewest[to].min(fewest[from] + 1);
            }
        }
    }
    fewest[nums.len() - 1]
}

/// Puts a 1 in place of each 0 that cannot be passed.
fn bridged(mut nums: Vec<i32>) -> Vec<i32> {
    let (last, mut fuel) = (nums.len() - 1, 0);
    for num in &mut nums[..last] {
        if fuel == 0 && *num == 0 {
            *num = 1;
        }
        fuel = fuel.max(*num) - 1;
    }
    nums
}
