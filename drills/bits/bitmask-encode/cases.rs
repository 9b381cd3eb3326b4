const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (String, usize) {
    let k = draw.int(1..=k::MAX) as usize;
    let keys = &LOWERCASE[..k];
    if !draw.chance(0.5) {
        return (draw.text(held::LEN, keys), k);
    }
    let held = draw.text_like(held::LEN, keys, |rng| {
        let repeats = rng.pick(&[0, 0, 1, 3]);
        let mut held: Vec<char> = keys.chars().collect();
        held.extend(rng.text(repeats, keys).chars());
        rng.shuffle(&mut held);
        held.into_iter().skip(rng.pick(&[0, 0, 1])).collect()
    });
    (held, k)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let held = &LOWERCASE.repeat(4)[..held::MAX_LEN];
    vec![Large::new("every key, several times", (held, k::MAX))]
}

fn valid(held: String, k: usize) -> Validity {
    require(
        held.chars().all(|key| LOWERCASE[..k].contains(key)),
        "every letter is among the first k",
    )
}

/// Binary digits, from the last key to the first.
fn brute(held: String, k: usize) -> [i32; 2] {
    let digits = LOWERCASE[..k].chars().map(|key| held.contains(key).into());
    let mask = digits.clone().rfold(0, |mask, digit: i32| mask * 2 + digit);
    [mask, digits.product()]
}
