fn generate(draw: &mut Draw) -> Vec<String> {
    let alphabet = draw.pick(&[
        "ab",
        "a#, ",
        "#012",
        "a,;:|/ #",
        "\\#,/:\"\n",
        strs::ALPHABET,
    ]);
    let longest = draw.pick(&[2, 4, 9, strs::MAX_ITEM_LEN, strs::MAX_ITEM_LEN]);
    draw.vec(1..=20, |draw| draw.text(0..=longest, alphabet))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let pairs: Vec<char> = strs::ALPHABET
        .chars()
        .flat_map(|a| strs::ALPHABET.chars().flat_map(move |b| [a, b]))
        .collect();
    let pairs: Vec<String> = pairs
        .chunks(strs::MAX_ITEM_LEN)
        .map(String::from_iter)
        .collect();
    let full: Vec<String> = (0..strs::MAX_LEN)
        .map(|_| rng.text(strs::MAX_ITEM_LEN, "0123456789#:,;|"))
        .collect();
    vec![
        Large::new("every pair of characters", pairs),
        Large::new("the most digits and separators", full),
    ]
}

fn brute(strs: Vec<String>) -> Vec<String> {
    strs
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("many strings", [8, 16_000], |count| {
        Vec::from_iter((0..count).map(|_| rng.text(12, LOWERCASE)))
    })]
}
