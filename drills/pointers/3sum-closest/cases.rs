fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints(nums::MIN_LEN..=40, nums::RANGE);
    let target = draw.int_like(target::RANGE, |rng| {
        if rng.chance(0.15) {
            return rng.boundary_int(target::RANGE);
        }
        rng.pick(&nums) + rng.pick(&nums) + rng.pick(&nums) + rng.int(-3..=3)
    });
    let nudge = i32::from(is_tied(nums.clone(), target));
    (nums, target + nudge)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // Every sum is a multiple of 4, so none is 1 and no two are equally far from it.
    let never_exact = |len| {
        (
            rng.distinct_multiples(len, nums::MIN / 4..=nums::MAX / 4, 4),
            1,
        )
    };
    vec![
        Large::growing("no sum is exact", [20, nums::MAX_LEN], never_exact)
            .work_of(|n| n * n)
            .exposes("every-triple-tried"),
    ]
}

fn valid(nums: Vec<i32>, target: i32) -> Validity {
    require(!is_tied(nums, target), "only one sum is closest")
}

fn brute(nums: Vec<i32>, target: i32) -> i32 {
    let mut best = nums[0] + nums[1] + nums[2];
    for (i, a) in nums.iter().enumerate() {
        for (j, b) in nums[..i].iter().enumerate() {
            for c in &nums[..j] {
                if (a + b + c).abs_diff(target) < best.abs_diff(target) {
                    best = a + b + c;
                }
            }
        }
    }
    best
}

fn is_tied(mut nums: Vec<i32>, target: i32) -> bool {
    nums.sort_unstable();
    let (mut under, mut over) = (i32::MAX, i32::MAX);
    for first in 0..nums.len() {
        let (mut left, mut right) = (first + 1, nums.len() - 1);
        while left < right {
            let gap = nums[first] + nums[left] + nums[right] - target;
            if gap < 0 {
                under = under.min(-gap);
                left += 1;
            } else {
                over = over.min(gap);
                right -= 1;
            }
        }
    }
    under == over
}
