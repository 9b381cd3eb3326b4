fn generate(draw: &mut Draw) -> (Vec<String>, i32) {
    let pool = draw.prefix_words(2..=15, words::MAX_ITEM_LEN);
    let words = draw.vec(1..=50, |draw| draw.pick(&pool));
    let different = without_repeats(words.clone()).len() as i32;
    (words, draw.uniform_int(1..=different))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // Counts beyond 127 are different objects when Java boxes them.
    let close = Vec::from_iter((0..words::MAX_LEN).map(|at| ["c", "a", "b"][at % 3]));
    vec![
        Large::new("different words", scattered(rng, words::MAX_LEN)),
        Large::new("large counts that tie", (close, 3)),
        Large::new("a tie for the only place", (["b", "p"].repeat(128), 1)),
        Large::new("that tie the other way round", (["p", "b"].repeat(128), 1)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("very many words", [30, 30_000], |len| {
        scattered(rng, len)
    })]
}

fn valid(words: Vec<String>, k: usize) -> Validity {
    require(
        k <= without_repeats(words).len(),
        "there are at least k different words",
    )
}

fn brute(mut words: Vec<String>, k: usize) -> Vec<String> {
    let mut best = Vec::new();
    words.sort_unstable();
    for count in (1..=words.len()).rev() {
        for run in words
            .chunk_by(|a, b| a == b)
            .filter(|run| run.len() == count)
        {
            best.push(run[0].clone());
        }
    }
    best.truncate(k);
    best
}

fn scattered(rng: &mut Rng, len: usize) -> (Vec<String>, usize) {
    (
        Vec::from_iter((0..len).map(|_| rng.text(words::MAX_ITEM_LEN, LOWERCASE))),
        len / 2,
    )
}
