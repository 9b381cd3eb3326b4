/// Two interleaved lists that never rise hold no triplet, until one value is raised.
fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let len = rng.len(nums::LEN);
        if rng.chance(0.3) {
            return rng.patterned_ints(len, nums::RANGE);
        }
        let top = rng.pick(&[9, 9, nums::MAX - 9, nums::MIN + 3 * len as i32 + 9]);
        let (mut nums, mut levels) = (Vec::new(), [top, top - rng.int(1..=6)]);
        for _ in 0..len {
            let side = rng.below(2);
            levels[side] -= rng.pick(&[0, 1, 1, 3]);
            nums.push(levels[side]);
        }
        if rng.chance(0.6) {
            nums[len - 1 - rng.below(len.min(3))] += rng.int(3..=9);
        }
        nums
    })
}

fn large(_: &mut Rng) -> Vec<Large> {
    let mut far_apart = vec![0; nums::MAX_LEN];
    far_apart[nums::MAX_LEN / 2] = 1;
    far_apart[nums::MAX_LEN - 1] = 2;
    vec![
        Large::growing("rising pairs that step down", [2000, 80_000], |len| {
            Vec::from_iter((0..len as i32).map(|at| at % 2 * 2 - at))
        })
        .exposes("sides-rescanned"),
        Large::new("a triplet from end to end", far_apart),
    ]
}

fn brute(nums: Vec<i32>) -> bool {
    (0..nums.len()).any(|j| {
        nums[..j].iter().any(|&num| num < nums[j]) && nums[j..].iter().any(|&num| num > nums[j])
    })
}
