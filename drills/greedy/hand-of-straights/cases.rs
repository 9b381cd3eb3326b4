fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let size = draw.pick(&[2, 2, 2, 3, 3, 3, 4, 7, 1]);
    let hand = draw.ints_like(size as usize..=hand::MAX_LEN, hand::RANGE, |rng| {
        let groups = rng.len(hand::LEN) as i32 / size + 1;
        let spread = rng.pick(&[1, groups, groups * size]);
        let lowest = rng.pick(&[0, 0, 1, hand::MAX - spread - size]);
        let mut hand = Vec::new();
        for _ in 0..groups {
            let first = lowest + rng.int(0..=spread);
            hand.extend(first..first + size);
        }
        rng.shuffle(&mut hand);
        match rng.below(8) {
            0 | 1 => hand[0] = rng.pick(&hand),
            2 => hand[0] += 1,
            3 => hand.push(hand[0] + 1),
            _ => {}
        }
        hand
    });
    (hand, size)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = hand::MAX_LEN as i32;
    vec![Large::new(
        "one long group",
        (rng.distinct(hand::MAX_LEN, 1..=most), most),
    )]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("many pairs", [30, 40_000], |len| {
            let len = len / 2 * 2;
            (rng.distinct(len, 1..=len as i32), 2)
        })
        .work_of(|n| n * n.ln())
        .exposes("smallest-searched-again"),
    ]
}

/// Takes out one group at a time, from the greatest card down.
fn brute(mut hand: Vec<i32>, size: i32) -> bool {
    while let Some(&top) = hand.iter().max() {
        for wanted in top - size + 1..=top {
            match hand.iter().position(|&card| card == wanted) {
                Some(at) => hand.swap_remove(at),
                None => return false,
            };
        }
    }
    true
}
