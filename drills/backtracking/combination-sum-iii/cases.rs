const CASE_COUNT: usize = 200;
const NUMBERS: std::ops::RangeInclusive<i32> = 1..=9;

/// `n` is mostly a sum that `k` numbers can make, or just beyond those.
fn generate(draw: &mut Draw) -> (i32, i32) {
    let k = draw.uniform_int(k::RANGE);
    let least: i32 = NUMBERS.take(k as usize).sum();
    let greatest: i32 = NUMBERS.rev().take(k as usize).sum();
    (k, draw.uniform_int(least - 1..=greatest + 1))
}

fn small_space() -> Vec<(i32, i32)> {
    every_pair(&Vec::from_iter(k::RANGE), &Vec::from_iter(n::RANGE))
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the most sets", (5, 25)),
        Large::new("the most numbers and the greatest sum", (k::MAX, n::MAX)),
    ]
}

fn brute(k: usize, n: i32) -> Vec<Vec<i32>> {
    let mut sets = different_subsets(NUMBERS.collect());
    sets.retain(|set| set.len() == k && set.iter().sum::<i32>() == n);
    sets
}
