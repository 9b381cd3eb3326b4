fn large(rng: &mut Rng) -> Vec<Large> {
    let falling = |len: usize| {
        let trend =
            |day: usize| (prices::MAX - 100) - (day * (prices::MAX as usize - 100) / len) as i32;
        Vec::from_iter((0..len).map(|day| trend(day) + rng.int(0..=100)))
    };
    let mut held = vec![5; prices::MAX_LEN];
    (held[0], held[prices::MAX_LEN - 1]) = (0, prices::MAX);
    vec![
        Large::growing("a long, uneven fall", [3000, prices::MAX_LEN], falling)
            .exposes("every-pair-tried"),
        Large::new("held from the first day to the last", held).exposes("every-pair-tried"),
    ]
}

fn brute(prices: Vec<i32>) -> Option<i32> {
    let trades = (0..prices.len()).flat_map(|sell| (0..=sell).map(move |buy| (buy, sell)));
    trades.map(|(buy, sell)| prices[sell] - prices[buy]).max()
}
