fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let k = draw.int_like(k::RANGE, |rng| match rng.below(10) {
        0 => rng.boundary_int(k::RANGE),
        1 | 2 => 0,
        _ => {
            let (a, b) = (rng.below(nums.len()), rng.below(nums.len()));
            nums[a.min(b)..=a.max(b)].iter().sum()
        }
    });
    (nums, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mixed = |len: usize| (rng.ints(len, nums::RANGE), 7);
    vec![
        Large::growing("many gains and losses", [600, nums::MAX_LEN], mixed)
            .exposes("every-subarray-tried"),
        Large::new("every subarray counts", (vec![0; nums::MAX_LEN], 0)),
        Large::new(
            "the largest totals",
            (vec![nums::MAX; nums::MAX_LEN], k::MAX),
        ),
    ]
}

fn brute(nums: Vec<i32>, k: i32) -> i32 {
    let mut count = 0;
    for first in 0..nums.len() {
        let mut sum = 0;
        for num in &nums[first..] {
            sum += num;
            count += i32::from(sum == k);
        }
    }
    count
}
