fn generate(draw: &mut Draw) -> Vec<i32> {
    let sizes = draw.pick(&[1..=9, 3..=6, piles::RANGE]);
    draw.ints(1..=20, sizes)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random piles", [12, piles::MAX_LEN], |len| {
            rng.ints(len, piles::RANGE)
        })
        .work_of(|n| n * n * n)
        .exposes("ranges-solved-again"),
        Large::new("the largest piles", vec![piles::MAX; piles::MAX_LEN])
            .exposes("ranges-solved-again"),
    ]
}

/// Tries every order of joins.
fn brute(piles: Vec<i32>) -> Option<i32> {
    if piles.len() > 7 {
        return None;
    }
    let mut best = if piles.len() == 1 { 0 } else { i32::MAX };
    for at in 1..piles.len() {
        let mut rest = piles.clone();
        let moved = rest.remove(at);
        rest[at - 1] += moved;
        best = best.min(rest[at - 1] + brute(rest)?);
    }
    Some(best)
}
