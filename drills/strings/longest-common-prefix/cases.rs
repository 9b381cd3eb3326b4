/// Each text is one word, perhaps cut short, and perhaps with another ending.
fn generate(draw: &mut Draw) -> Vec<String> {
    let word = draw.text(1..=12, strs::ALPHABET);
    draw.vec(1..=30, |draw| {
        let cut = draw.pick(&[0, 0, 0, 0, 1, 1, 2, 3]);
        let start = &word[..word.len().saturating_sub(cut)];
        start.to_owned() + draw.pick(&["", "", "a", "b", "zy", &word])
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let same = vec![rng.text(strs::MAX_ITEM_LEN, strs::ALPHABET); strs::MAX_LEN];
    let mut one_short = same.clone();
    one_short[strs::MAX_LEN / 2].pop();
    vec![
        Large::new("all the same", same),
        Large::new("one is a letter short", one_short),
    ]
}

fn brute(strs: Vec<String>) -> String {
    let mut prefix = strs[0].clone();
    while !strs.iter().all(|text| text.starts_with(&prefix)) {
        prefix.pop();
    }
    prefix
}
