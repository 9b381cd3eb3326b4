fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.prices(prices::LEN, prices::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random prices", [150, prices::MAX_LEN], |days| {
            rng.ints(days, prices::RANGE)
        })
        .exposes("every-purchase-day-tried"),
        Large::new(
            "the widest swings",
            [prices::MIN, prices::MAX].repeat(prices::MAX_LEN / 2),
        )
        .exposes("every-purchase-day-tried"),
    ]
}

fn brute(prices: Vec<i32>) -> Option<i32> {
    best_trades(&prices, usize::MAX, 0, 1)
}
