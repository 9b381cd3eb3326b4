fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.prices(prices::LEN, prices::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let rising = (0..prices::MAX_LEN).map(|day| day * prices::MAX as usize / prices::MAX_LEN);
    vec![
        Large::growing("random prices", [600, prices::MAX_LEN], |days| {
            rng.ints(days, prices::RANGE)
        })
        .exposes("every-purchase-day-tried"),
        Large::new(
            "the widest swings",
            [prices::MIN, prices::MAX].repeat(prices::MAX_LEN / 2),
        )
        .exposes("every-purchase-day-tried"),
        Large::new("one long rise", Vec::from_iter(rising)).exposes("every-purchase-day-tried"),
    ]
}

fn brute(prices: Vec<i32>) -> Option<i32> {
    best_trades(&prices, usize::MAX, 0, 0)
}
