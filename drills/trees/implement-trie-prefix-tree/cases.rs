const METHODS: [&str; 3] = ["insert", "search", "startsWith"];

fn generate(draw: &mut Draw) -> CallArgs<String> {
    let methods = ["insert", "insert", "search", "search", "startsWith"];
    word_call_args("Trie", draw.word_calls(&methods, word::MAX_LEN))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let long = rng.text(word::MAX_LEN, word::ALPHABET);
    let cut = |call: usize| {
        (
            METHODS[call % 3],
            long[..word::MAX_LEN - call / 2].to_owned(),
        )
    };
    let changes = [
        (word::MAX_LEN - 1, "a"),
        (word::MAX_LEN - 1, "z"),
        (word::MAX_LEN - 50, "a"),
        (word::MAX_LEN - 50, "z"),
    ];
    let near_misses = changes.into_iter().flat_map(|(at, letter)| {
        let mut word = long.clone();
        word.replace_range(at..=at, letter);
        [("search", word.clone()), ("startsWith", word)]
    });
    let longest = (0..12).map(cut).chain(near_misses);
    let few_inserts = |call: usize| {
        let method = if call.is_multiple_of(100) {
            0
        } else {
            1 + call % 2
        };
        (METHODS[method], rng.text(1 + call % 7, "abz"))
    };
    vec![
        Large::new("the longest words", word_call_args("Trie", longest)),
        Large::new(
            "the most calls",
            word_call_args("Trie", (0..calls::MAX_LEN).map(few_inserts)),
        ),
        Large::growing("many words, then many prefixes", [200, 6000], |calls| {
            let method = |call| {
                if call < calls / 2 {
                    "insert"
                } else {
                    "startsWith"
                }
            };
            word_call_args(
                "Trie",
                (0..calls).map(|call| (method(call), rng.text(5, word::ALPHABET))),
            )
        })
        .exposes("scans-all-words"),
    ]
}

fn brute(calls: Vec<String>, lists: Vec<Vec<String>>) -> Vec<Option<bool>> {
    let mut words: Vec<&String> = Vec::new();
    let answers = calls
        .iter()
        .zip(&lists)
        .map(|(call, list)| match call.as_str() {
            "search" => Some(words.contains(&&list[0])),
            "startsWith" => Some(words.iter().any(|word| word.starts_with(&list[0]))),
            _ => {
                words.extend(list);
                None
            }
        });
    answers.collect()
}
