/// `k` is mostly below the number of rises, since otherwise it limits nothing.
fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let prices = draw.prices(prices::LEN, prices::RANGE);
    let k = draw.int_like(k::RANGE, |rng| match rng.below(10) {
        0 => rng.boundary_int(k::RANGE),
        1 => prices.len() as i32 / 2 - rng.int(0..=1),
        _ => rng.int(1..=(prices.len() as i32 / 4 + 1).min(8)),
    });
    (k, prices)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let swings = [prices::MIN, prices::MAX].repeat(prices::MAX_LEN / 2);
    vec![
        Large::new(
            "random prices",
            (k::MAX, rng.ints(prices::MAX_LEN, prices::RANGE)),
        )
        .exposes("every-purchase-day-tried"),
        Large::new("the widest swings", (k::MAX, swings)).exposes("every-purchase-day-tried"),
    ]
}

fn brute(k: usize, prices: Vec<i32>) -> Option<i32> {
    best_trades(&prices, k, 0, 0)
}

/// Every size has far more rises than trades, so that no code can ignore `k` on one of them.
fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let middle = prices::MAX / 2;
    let halves = [prices::MIN..=middle - 1, middle..=prices::MAX];
    vec![
        Large::past_limits("many rises and few trades", [40, 20_000], |days| {
            (
                5,
                Vec::from_iter((0..days).map(|day| rng.int(halves[day % 2].clone()))),
            )
        })
        .exposes("every-purchase-day-tried"),
    ]
}
