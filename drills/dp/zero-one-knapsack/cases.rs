fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let most = draw.pick(&[9, 9, 20, 20, 60, 300, nums::MAX]);
    let nums = draw.ints(1..=if most > 60 { 20 } else { nums::MAX_LEN }, 1..=most);
    let target = draw.int_like(target::RANGE, |rng| {
        let subset: i32 = nums.iter().filter(|_| rng.chance(0.5)).sum();
        let (extra, total) = (rng.pick(&nums), nums.iter().sum::<i32>());
        rng.pick(&[
            subset,
            subset + 1,
            subset + extra,
            subset + extra,
            total - 1,
            total + extra,
        ])
    });
    (nums, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut even: Vec<i32> = (0..nums::MAX_LEN).map(|_| 2 * rng.int(20..=200)).collect();
    let impossible = Large::new("even values and an odd target", (&even, target::MAX - 1));
    even[50] = 101;
    vec![
        impossible.exposes("every-subset-tried"),
        Large::new("one odd value makes it possible", (even, target::MAX - 1)),
    ]
}

fn brute(nums: Vec<i32>, target: i32) -> Option<bool> {
    let sum = |set: u32| {
        (0..nums.len())
            .filter(|i| set >> i & 1 == 1)
            .map(|i| nums[i])
            .sum::<i32>()
    };
    (nums.len() <= 10).then(|| (0..1 << nums.len()).any(|set| sum(set) == target))
}

fn small_space() -> Vec<(Vec<i32>, i32)> {
    every_pair(&every_list(&[1, 3, 4], 5), &[2, 5, 6, 7, 9, 10])
}
