use std::collections::HashSet;

const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<String> {
    draw.prefix_words(words::LEN, words::MAX_ITEM_LEN)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut words = |alphabet| {
        (0..words::MAX_LEN)
            .map(|_| rng.text(words::MAX_ITEM_LEN, alphabet))
            .collect::<Vec<_>>()
    };
    vec![
        Large::new("long words that share little", words(words::ALPHABET)),
        Large::new("long words of two letters", words("az")),
    ]
}

fn brute(words: Vec<String>) -> usize {
    let prefixes = words
        .iter()
        .flat_map(|word| (1..=word.len()).map(|len| &word[..len]));
    prefixes.collect::<HashSet<_>>().len()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a few very long words",
        [10, 8000],
        |len| [(); 4].map(|()| rng.text(len, LOWERCASE)),
    )]
}
