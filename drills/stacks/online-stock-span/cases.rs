fn generate(draw: &mut Draw) -> CallArgs<i32> {
    days(draw.ints(1..=80, price::RANGE))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("rising prices", [200, calls::MAX_LEN], |len| {
            days(1..=len as i32)
        })
        .exposes("counts-back"),
        Large::growing(
            "falling prices, then a high",
            [200, calls::MAX_LEN],
            |len| days((1..len as i32).rev().chain([price::MAX])),
        ),
        Large::new(
            "random prices",
            days(rng.ints(calls::MAX_LEN, price::RANGE)),
        ),
    ]
}

fn brute(_: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<usize>> {
    let prices = lists.concat();
    let span = |day: usize| {
        let back = prices[..=day].iter().rev();
        Some(back.take_while(|&&price| price <= prices[day]).count())
    };
    [None]
        .into_iter()
        .chain((0..prices.len()).map(span))
        .collect()
}

fn days(prices: impl IntoIterator<Item = i32>) -> CallArgs<i32> {
    let calls = prices.into_iter().map(|price| ("next", vec![price]));
    call_args("StockSpanner", Vec::new(), calls.collect())
}
