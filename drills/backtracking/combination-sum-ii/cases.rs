fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let most = draw.pick(&[4, 7, 12, candidates::MAX]);
    let candidates = draw.ints_with_repeats(1..=12, candidates::MIN..=most);
    let target = draw.int_like(target::RANGE, |rng| {
        let sum: i32 = candidates.iter().filter(|_| rng.chance(0.4)).sum();
        if target::RANGE.contains(&sum) {
            sum
        } else {
            rng.pick(&candidates) + rng.int(0..=1)
        }
    });
    (candidates, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let len = candidates::MAX_LEN;
    vec![
        Large::new("only ones", (vec![1; len], target::MAX)).exposes("repeats-removed-afterwards"),
        Large::new("many combinations", (rng.ints(len, 1..=20), target::MAX))
            .exposes("repeats-removed-afterwards"),
        Large::new(
            "any values",
            (rng.ints(len, candidates::RANGE), target::MAX),
        ),
    ]
}

/// A knapsack table that holds the combinations themselves.
fn brute(mut candidates: Vec<i32>, target: usize) -> Vec<Vec<i32>> {
    candidates.sort_unstable();
    let mut table = vec![Vec::<Vec<i32>>::new(); target + 1];
    table[0].push(Vec::new());
    for value in candidates {
        for sum in (value as usize..=target).rev() {
            for mut combination in table[sum - value as usize].clone() {
                combination.push(value);
                if !table[sum].contains(&combination) {
                    table[sum].push(combination);
                }
            }
        }
    }
    table.swap_remove(target)
}
