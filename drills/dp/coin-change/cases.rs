use std::collections::HashSet;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (least, most) = draw.pick(&[(1, 15), (2, 15), (2, 40), (10, 500), (1, coins::MAX)]);
    let coins = draw.distinct(coins::LEN, least..=most);
    let amount = draw.int_like(amount::RANGE, |rng| {
        let sum = (0..rng.len(1..=20)).map(|_| rng.pick(&coins) % 1_000).sum();
        let small = rng.int(0..=30);
        if rng.chance(0.04) {
            rng.boundary_int(amount::RANGE)
        } else {
            rng.pick(&[sum, sum, sum + 1, small])
        }
    });
    (coins, amount)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let even = rng.distinct_multiples(coins::MAX_LEN, 5..=200, 2);
    vec![
        Large::new("even coins and an odd amount", (even, amount::MAX - 1))
            .exposes("totals-solved-again"),
        Large::new(
            "the most coins and the greatest amount",
            (rng.distinct(coins::MAX_LEN, 20..=450), amount::MAX),
        )
        .exposes("totals-solved-again"),
    ]
}

/// Searches breadth first over what is left to pay.
fn brute(coins: Vec<i32>, amount: i32) -> i32 {
    let (mut seen, mut level, mut paid) = (HashSet::new(), vec![amount], 0);
    while !level.is_empty() && !level.contains(&0) {
        let next = level
            .iter()
            .flat_map(|left| coins.iter().map(move |coin| left - coin));
        level = next
            .filter(|&left| left >= 0 && seen.insert(left))
            .collect();
        paid += 1;
    }
    if level.is_empty() { -1 } else { paid }
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a great amount", [30, 30_000], |amount| {
            ([3, 7, 11], amount)
        })
        .work_of(|n| n),
    ]
}

fn small_space() -> Vec<(Vec<i32>, i32)> {
    every_pair(&every_list(&[1, 2, 3, 4, 5, 7], 3), &Vec::from_iter(0..=13))
}
