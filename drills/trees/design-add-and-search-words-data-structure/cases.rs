const CLASS: &str = "WordDictionary";
const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> CallArgs<String> {
    let mut calls = draw.word_calls(&["addWord", "search"], word::MAX_LEN);
    for (_, word) in calls.iter_mut().filter(|(method, _)| *method == "search") {
        let last = word.len() as i32 - 1;
        for _ in 0..draw.pick(&[0, 1, 1, 2, 2]) {
            let at = draw.uniform_int(0..=last) as usize;
            word.replace_range(at..=at, ".");
        }
    }
    word_call_args(CLASS, calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let words: Vec<String> = (0..1000)
        .map(|_| rng.text(word::MAX_LEN, LOWERCASE))
        .collect();
    let adding = words.iter().map(|word| ("addWord", word.clone()));
    let branching = words.iter().take(200).enumerate().map(|(call, word)| {
        (
            "search",
            format!("..{}", &word[2..word::MAX_LEN - call % 2]),
        )
    });
    let mixed = (0..calls::MAX_LEN).map(|call| {
        let word = rng.text(1 + call % 7, "abz");
        if call.is_multiple_of(100) {
            ("addWord", word)
        } else {
            ("search", word.replacen('b', ".", 2))
        }
    });
    vec![
        Large::new(
            "long words, and patterns that start with two dots",
            word_call_args(CLASS, adding.chain(branching)),
        ),
        Large::new("the most calls", word_call_args(CLASS, mixed)),
    ]
}

fn valid(calls: Vec<String>, lists: Vec<Vec<String>>) -> Validity {
    calls
        .iter()
        .zip(&lists)
        .skip(1)
        .try_for_each(|(call, list)| {
            let most = if call == "search" { 2 } else { 0 };
            require(
                list[0].matches('.').count() <= most,
                "only a word to search for has dots, and at most 2",
            )
        })
}

fn brute(calls: Vec<String>, lists: Vec<Vec<String>>) -> Option<Vec<Option<bool>>> {
    let fits = |pattern: &str, word: &str| {
        let mut pairs = pattern.chars().zip(word.chars());
        pattern.len() == word.len() && pairs.all(|(a, b)| a == b || a == '.')
    };
    let mut words: Vec<&String> = Vec::new();
    let answers = calls.iter().zip(&lists).map(|(call, list)| {
        if call == "search" {
            return Some(words.iter().any(|word| fits(&list[0], word)));
        }
        words.extend(list);
        None
    });
    Some(answers.collect())
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "many words, then many searches",
        [20, 12_000],
        |calls| {
            let method = |call| {
                if call < calls / 2 {
                    "addWord"
                } else {
                    "search"
                }
            };
            word_call_args(
                CLASS,
                (0..calls).map(|call| (method(call), rng.text(5, LOWERCASE))),
            )
        },
    )]
}
