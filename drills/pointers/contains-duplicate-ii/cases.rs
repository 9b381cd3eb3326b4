/// A few values repeat, and `k` is mostly the least distance between two copies, or one less.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let mut nums = if draw.chance(0.15) {
        draw.ints(nums::LEN, nums::RANGE)
    } else {
        draw.distinct(nums::LEN, nums::RANGE)
    };
    for _ in 0..draw.pick(&[0, 1, 1, 1, 2, 3]) {
        let repeat = draw.pick(&nums);
        for _ in 0..draw.pick(&[1, 2]) {
            draw.insert_anywhere(&mut nums, repeat);
        }
    }
    let k = draw.int_like(k::RANGE, |rng| {
        let least = least_distance(&nums).unwrap_or(nums.len()) as i32;
        let any = rng.int(0..=nums.len() as i32 + 2);
        rng.pick(&[least, least, least - 1, least - 1, any])
    });
    (nums, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // The repeat keeps code that first tests for any duplicate from leaving early.
    let mut equal_ends = |len: usize, k: usize| {
        let mut nums = rng.distinct(len - 1, -999_999..=999_999);
        nums.push(nums[0]);
        (nums, k)
    };
    vec![
        Large::growing(
            "the only repeat is too far away",
            [3000, nums::MAX_LEN],
            |len| equal_ends(len, len / 2),
        )
        .exposes("window-searched"),
        Large::new(
            "the ends are exactly k apart",
            equal_ends(nums::MAX_LEN, nums::MAX_LEN - 1),
        ),
    ]
}

fn brute(nums: Vec<i32>, k: usize) -> bool {
    least_distance(&nums).is_some_and(|distance| distance <= k)
}

fn least_distance(nums: &[i32]) -> Option<usize> {
    (1..nums.len()).find(|&distance| nums.iter().zip(&nums[distance..]).any(|(a, b)| a == b))
}
