type Input = (Vec<i32>, Vec<i32>, i64);

/// `success` is mostly at or next to the product of some pair.
fn generate(draw: &mut Draw) -> Input {
    let strengths = draw.pick(&[1..=9, 1..=50, spells::RANGE, spells::MAX / 2..=spells::MAX]);
    let spells = draw.ints(spells::LEN, strengths.clone());
    let potions = draw.ints(potions::LEN, strengths);
    let mut factor = |values: &[i32]| {
        i64::from(draw.int_like(spells::RANGE, |rng| match rng.chance(0.05) {
            true => rng.boundary_int(spells::RANGE),
            false => rng.pick(values),
        }))
    };
    let product = factor(&spells) * factor(&potions);
    let success = (product + draw.pick(&[0, 0, 1, -1])).clamp(success::MIN, success::MAX);
    (spells, potions, success)
}

fn small_space() -> Vec<Input> {
    let pairs = every_pair(&every_list(&[1, 2, 3], 3), &Vec::from_iter(1..=10));
    Vec::from_iter(
        pairs
            .into_iter()
            .map(|(potions, success)| (vec![2, 3, 1], potions, success)),
    )
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let sizes = [2000, spells::MAX_LEN];
    vec![
        Large::growing("random strengths", sizes, |len| {
            (
                rng.ints(len, spells::RANGE),
                rng.ints(len, potions::RANGE),
                success::MAX / 4,
            )
        })
        .exposes("potions-read-in-turn"),
        // A search that stops at a match has a long way to walk from there.
        Large::growing("every product equals `success`", sizes, |len| {
            (
                vec![spells::MAX; len],
                vec![potions::MAX; len],
                success::MAX,
            )
        })
        .exposes("potions-read-in-turn"),
    ]
}

fn brute(spells: Vec<i64>, potions: Vec<i64>, success: i64) -> Vec<usize> {
    let count = |spell: i64| {
        potions
            .iter()
            .filter(|&&potion| spell * potion >= success)
            .count()
    };
    spells.into_iter().map(count).collect()
}
