/// Many values are replaced with the partner of another, or with half of `k`.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let most = draw.pick(&[8, 20, 100, k::MAX]);
    let k = draw.int_like(k::RANGE, |rng| rng.int(2..=most));
    let nums = draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let (len, highest) = (rng.len(nums::LEN), rng.pick(&[k, k, most]));
        let mut nums = rng.patterned_ints(len, nums::MIN..=highest);
        for _ in 0..len / 2 {
            let partner = k - rng.pick(&nums);
            nums[rng.below(len)] = rng.pick(&[partner, partner, partner, k / 2]);
        }
        nums
    });
    (nums, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let some_paired = |len: usize| (rng.ints(len, 1..=len as i32), len);
    vec![
        Large::growing(
            "about half of the values have a partner",
            [3000, nums::MAX_LEN],
            some_paired,
        )
        .exposes("partner-searched-for"),
        Large::new(
            "every value is half of k",
            (vec![k::MAX / 2; nums::MAX_LEN - 1], k::MAX),
        ),
    ]
}

fn brute(mut nums: Vec<i32>, k: i32) -> i32 {
    let mut pairs = 0;
    while let Some(num) = nums.pop() {
        if let Some(at) = nums.iter().position(|other| num + other == k) {
            nums.swap_remove(at);
            pairs += 1;
        }
    }
    pairs
}
