fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let most = draw.pick(&[6, 15, 40, nums::MAX]);
    draw.vec(1..=10, |draw| {
        let mut row = draw.vec(1..=10, |draw| draw.uniform_int(-most..=most));
        row.sort_unstable();
        row
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("many full lists", [70, nums::MAX_LEN], |lists| {
            rng.sorted_rows(lists, nums::MAX_ITEM_LEN, nums::RANGE)
        })
        .exposes("scans-for-the-least"),
        Large::new(
            "many equal values",
            rng.sorted_rows(nums::MAX_LEN, 4, -3..=3),
        ),
    ]
}

/// Tries each value as the start.
fn brute(nums: Vec<Vec<i32>>) -> [i32; 2] {
    let mut best = [nums::MIN, nums::MAX + 1];
    for low in nums.concat() {
        let mut high = low;
        for row in &nums {
            let first = row.iter().find(|&&value| value >= low);
            high = high.max(*first.unwrap_or(&(4 * nums::MAX)));
        }
        if (high - low, low) < (best[1] - best[0], best[0]) {
            best = [low, high];
        }
    }
    best
}
