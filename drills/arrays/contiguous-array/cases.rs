fn large(rng: &mut Rng) -> Vec<Large> {
    let mut halves = vec![0; nums::MAX_LEN / 2];
    halves.resize(nums::MAX_LEN, 1);
    vec![
        Large::growing("mostly ones", [3000, nums::MAX_LEN], |len| {
            Vec::from_iter((0..len).map(|_| i32::from(rng.chance(0.6))))
        })
        .exposes("every-subarray-tried"),
        Large::new("all the zeros, then all the ones", halves),
    ]
}

fn brute(nums: Vec<i32>) -> i32 {
    let mut longest = 0;
    for start in 0..nums.len() {
        let mut ones = 0;
        for (len, num) in (1..).zip(&nums[start..]) {
            ones += num;
            if 2 * ones == len {
                longest = len.max(longest);
            }
        }
    }
    longest
}
