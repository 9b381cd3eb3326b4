/// Short words of few letters, many with a partner that mirrors all or most of them.
fn generate(draw: &mut Draw) -> Vec<String> {
    let (mut words, letters) = (Vec::new(), draw.pick(&["ab", "abc", "axyz"]));
    draw.vec(1..=12, |draw| {
        let word = draw.text(0..=6, letters);
        if draw.chance(0.5) {
            words.push(partner(&word, draw.pick(&[0, 0, 1, 2]), draw.chance(0.5)));
        }
        words.push(word);
    });
    without_repeats(words)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut build = |count: usize, len: usize| {
        let mut words = Vec::new();
        for _ in 0..count / 2 {
            let word = rng.text(len, LOWERCASE);
            words.push(partner(&word, rng.below(3), rng.chance(0.5)));
            words.push(word);
        }
        rng.shuffle(&mut words);
        without_repeats(words)
    };
    let one_letter = Vec::from_iter((0..40).map(|len| "a".repeat(len)));
    vec![
        Large::growing("many short words", [100, words::MAX_LEN], |count| {
            build(count, 10)
        })
        .exposes("tries-every-pair"),
        Large::new("the longest words", build(200, words::MAX_ITEM_LEN)),
        Large::new("every pair is a palindrome", one_letter),
    ]
}

/// The word backwards, without some letters at one end.
fn partner(word: &str, dropped: usize, at_start: bool) -> String {
    let dropped = dropped.min(word.len());
    let kept = if at_start {
        &word[dropped..]
    } else {
        &word[..word.len() - dropped]
    };
    kept.chars().rev().collect()
}

fn brute(words: Vec<String>) -> Vec<Vec<usize>> {
    let mut pairs = Vec::new();
    for (i, first) in words.iter().enumerate() {
        for (j, second) in words.iter().enumerate() {
            let joined = first.clone() + second;
            if i != j && joined == partner(&joined, 0, true) {
                pairs.push(vec![i, j]);
            }
        }
    }
    pairs
}
