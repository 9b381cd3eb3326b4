/// `h` is mostly at or just short of what some speed takes.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (piles, h) = draw.amounts_with_target(piles::LEN, piles::MAX, h::RANGE, hours, -1);
    let h = h.max(piles.len() as i32);
    (piles, h)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "large piles, little time",
            (rng.ints(piles::MAX_LEN, piles::RANGE), 2 * piles::MAX_LEN),
        )
        .exposes("every-speed-tried"),
        Large::new(
            "the most bananas and the most time",
            (vec![piles::MAX; piles::MAX_LEN], h::MAX),
        )
        .exposes("every-speed-tried"),
    ]
}

fn brute(piles: Vec<i32>, h: i32) -> Option<i32> {
    (1..=1000).find(|&speed| hours(&piles, speed) <= i64::from(h))
}

fn hours(piles: &[i32], speed: i32) -> i64 {
    piles
        .iter()
        .map(|pile| i64::from(pile / speed) + i64::from(pile % speed > 0))
        .sum()
}
