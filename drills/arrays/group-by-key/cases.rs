const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<String> {
    let alphabet = draw.pick(&["ab", "abc", "abcd", "ayz", words::ALPHABET]);
    let longest = draw.pick(&[2, 3, 4, words::MAX_ITEM_LEN]);
    draw.vec(words::LEN, |draw| draw.text(1..=longest, alphabet))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let word = |_| {
        let len = 1 + rng.below(words::MAX_ITEM_LEN);
        rng.text(len, words::ALPHABET)
    };
    let words: Vec<String> = (0..words::MAX_LEN).map(word).collect();
    vec![Large::new("the most words", words)]
}

fn brute(mut words: Vec<String>) -> Vec<Vec<String>> {
    let mut groups = Vec::new();
    while let Some(leader) = words.first().cloned() {
        let (first, last) = (&leader[..1], &leader[leader.len() - 1..]);
        let (group, rest): (Vec<_>, Vec<_>) = words
            .into_iter()
            .partition(|word| word.starts_with(first) && word.ends_with(last));
        groups.push(group);
        words = rest;
    }
    groups
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a few large groups",
        [30, 60_000],
        |count| Vec::from_iter((0..count).map(|_| rng.text(4, "ab"))),
    )]
}
