fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut nums = draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let (mut nums, mut value) = (Vec::new(), rng.pick(&[nums::MIN, -9, -2, 0, 95]));
        for _ in 0..rng.len(nums::LEN) {
            nums.push(value);
            value = value.saturating_add(rng.pick(&[1, 1, 1, 1, 2, 2, 7]));
            if rng.chance(0.07) {
                value = rng.pick(&[nums::MAX - 3, 1 << 30]);
            }
        }
        nums
    });
    nums.sort_unstable();
    nums.dedup();
    nums
}

fn large(_: &mut Rng) -> Vec<Large> {
    let ends = Vec::from_iter((nums::MIN..nums::MIN + 10).chain(nums::MAX - 9..=nums::MAX));
    vec![Large::new("a run at each extreme", ends)]
}

/// Pairs the values that have none just below with those that have none just above.
fn brute(nums: Vec<i64>) -> Vec<String> {
    let firsts = nums.iter().filter(|&num| !nums.contains(&(num - 1)));
    let lasts = nums.iter().filter(|&num| !nums.contains(&(num + 1)));
    let mut ranges = Vec::new();
    for (a, b) in firsts.zip(lasts) {
        ranges.push(if a == b {
            a.to_string()
        } else {
            format!("{a}->{b}")
        });
    }
    ranges
}
