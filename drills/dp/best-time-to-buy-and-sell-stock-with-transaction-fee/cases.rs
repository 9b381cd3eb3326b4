/// The fee is mostly below the widest swing, so that some trades pay and others do not.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let prices = draw.prices(prices::LEN, prices::RANGE);
    let fee = draw.int_like(fee::RANGE, |rng| {
        if rng.chance(0.08) {
            return rng.boundary_int(fee::RANGE);
        }
        let swing = prices.iter().max().unwrap_or(&0) - prices.iter().min().unwrap_or(&0);
        rng.int(0..=swing / 2 + 1)
    });
    (prices, fee)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let swings = [prices::MIN, prices::MAX].repeat(prices::MAX_LEN / 2);
    vec![
        Large::growing("random prices", [1000, prices::MAX_LEN], |days| {
            (rng.ints(days, prices::RANGE), fee::MAX / 5)
        })
        .exposes("every-purchase-day-tried"),
        Large::new("the widest swings", (&swings, 1)).exposes("every-purchase-day-tried"),
        Large::new("the largest fee", (&swings, fee::MAX)).exposes("every-purchase-day-tried"),
    ]
}

fn brute(prices: Vec<i32>, fee: i32) -> Option<i32> {
    best_trades(&prices, usize::MAX, fee, 0)
}
