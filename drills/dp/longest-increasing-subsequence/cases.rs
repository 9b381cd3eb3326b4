fn large(rng: &mut Rng) -> Vec<Large> {
    let interrupted: Vec<i32> = (0..1_500)
        .map(|i| if (200..1_300).contains(&i) { -i } else { i })
        .collect();
    vec![
        Large::growing("rising, with some noise", [80, nums::MAX_LEN], |len| {
            Vec::from_iter((0..len as i32).map(|i| 7 * i - 9_000 + rng.int(-9..=9)))
        })
        .exposes("all-earlier-values-scanned"),
        Large::new("random values", rng.ints(nums::MAX_LEN, nums::RANGE)),
        Large::new("a rise that goes on after a long fall", interrupted),
    ]
}

/// Finds the longest subsequence that ends at each index.
fn brute(nums: Vec<i32>) -> Option<i32> {
    let mut longest: Vec<i32> = Vec::new();
    for num in &nums {
        let smaller = longest
            .iter()
            .zip(&nums)
            .filter(|&(_, earlier)| earlier < num);
        longest.push(1 + smaller.map(|(&len, _)| len).max().unwrap_or(0));
    }
    longest.into_iter().max()
}

fn small_space() -> Vec<Vec<i32>> {
    every_list(&[0, 1, 2, 3], 5)
}
