/// `s` is made of matches, near matches, single words and stray letters.
fn generate(draw: &mut Draw) -> (String, Vec<String>) {
    let alphabet = draw.pick(&["ab", "ab", "abc", s::ALPHABET]);
    let width = draw.pick(&[1, 2, 2, 2, 3, 3, 5]);
    let most = draw.pick(&[2, 3, 4, 6]);
    let words = draw.vec(1..=most, |draw| {
        draw.text_like(width..=width, alphabet, |rng| rng.text(width, alphabet))
    });
    let s = draw.text_like(s::LEN, alphabet, |rng| {
        let mut s = String::new();
        for _ in 0..rng.len(1..=10) {
            let mut part = words.clone();
            rng.shuffle(&mut part);
            match rng.below(6) {
                0 => part[0] = rng.pick(&words),
                1 => part.truncate(1),
                2 => part = vec![rng.text(1, alphabet)],
                _ => {}
            }
            s += &part.concat();
        }
        s
    });
    (s, words)
}

fn small_space() -> Vec<(String, Vec<String>)> {
    let lists = [
        &["a", "b"][..],
        &["a", "a", "b"],
        &["ab", "ba"],
        &["ab", "ab"],
        &["aa", "ab"],
    ];
    let lists = lists.map(|words| Vec::from_iter(words.iter().map(|&word| word.to_owned())));
    every_pair(&every_text("ab", 6), &lists)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let width = words::MAX_ITEM_LEN;
    let long_words = random_words(rng, s::MAX_LEN / width / 3, width, s::ALPHABET);
    let too_many = random_words(rng, words::MAX_LEN, width, s::ALPHABET);
    vec![
        Large::new(
            "long words, three times over",
            (format!("z{}", long_words.concat().repeat(3)), long_words),
        ),
        Large::new(
            "more words than fit",
            (&too_many.concat()[..s::MAX_LEN], &too_many),
        ),
        Large::new(
            "one letter throughout",
            ("a".repeat(s::MAX_LEN), vec!["a"; words::MAX_LEN]),
        )
        .optional(),
    ]
}

fn brute(s: String, mut words: Vec<String>) -> Vec<usize> {
    words.sort_unstable();
    let (width, wanted) = (words[0].len(), words.concat().into_bytes());
    let is_match = |run: &[u8]| {
        let mut pieces = Vec::from_iter(run.chunks(width));
        pieces.sort_unstable();
        pieces.concat() == wanted
    };
    let runs = s.as_bytes().windows(wanted.len()).enumerate();
    runs.filter(|(_, run)| is_match(run))
        .map(|(start, _)| start)
        .collect()
}

/// There are only four different words, so comparing two whole tables of counts is not slow.
fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let many_matches = |len: usize| {
        let words = random_words(rng, len / 4, 2, "ab");
        (words.concat().repeat(2), words)
    };
    vec![
        Large::past_limits("many long matches", [40, 60_000], many_matches)
            .exposes("every-start-counted"),
    ]
}

fn random_words(rng: &mut Rng, count: usize, width: usize, alphabet: &str) -> Vec<String> {
    (0..count).map(|_| rng.text(width, alphabet)).collect()
}
