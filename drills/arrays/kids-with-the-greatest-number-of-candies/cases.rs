fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (most, extra) = draw.pick(&[(6, 3), (20, 9), (candies::MAX, extra_candies::MAX)]);
    (draw.ints(candies::LEN, 1..=most), draw.int(1..=extra))
}

fn brute(candies: Vec<i32>, extra: i32) -> Vec<bool> {
    let unbeaten = |own: &i32| !candies.iter().any(|&other| other > own + extra);
    candies.iter().map(unbeaten).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "very many children",
        [30, 60_000],
        |len| (rng.ints(len, candies::RANGE), 7),
    )]
}
