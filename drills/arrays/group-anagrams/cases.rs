fn generate(draw: &mut Draw) -> Vec<String> {
    let alphabet = draw.pick(&["ab", "abc", "abcd", "xyz", strs::ALPHABET]);
    let longest = draw.pick(&[2, 3, 3, 4, 6, 6, strs::MAX_ITEM_LEN]);
    let mut earlier: Vec<String> = Vec::new();
    let mut words = draw.vec(1..=60, |draw| {
        let word = draw.text_like(0..=longest, alphabet, |rng| {
            if earlier.is_empty() || rng.chance(0.5) {
                let len = rng.len(0..=longest);
                return rng.text(len, alphabet);
            }
            let mut letters: Vec<char> = rng.pick(&earlier).chars().collect();
            rng.shuffle(&mut letters);
            letters.into_iter().collect()
        });
        earlier.push(word.clone());
        word
    });
    if draw.chance(0.08) {
        // The digits of the counts are the same: 1 and 1x, or 11 and x.
        let extra = draw.int(0..=2) as usize;
        words.extend([(1, 10 + extra), (11, extra)].map(|(a, b)| "a".repeat(a) + &"b".repeat(b)));
    }
    if draw.chance(0.08) {
        // A count this high overflows a key made of a product of primes, or of packed bits.
        let run = draw
            .pick(&["a", "a", "b", "z"])
            .repeat(draw.int(64..=97) as usize);
        words.extend([(); 2].map(|()| run.clone() + &draw.text(0..=3, alphabet)));
    }
    words
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let long: Vec<String> = (0..500)
        .map(|_| rng.text(strs::MAX_ITEM_LEN, "abz"))
        .collect();
    let short = |count: usize| Vec::from_iter((0..count).map(|_| rng.text(6, strs::ALPHABET)));
    vec![
        Large::growing("many small groups", [300, strs::MAX_LEN], short)
            .exposes("compared-with-every-group"),
        Large::new("the longest words", long),
    ]
}

fn brute(mut strs: Vec<String>) -> Vec<Vec<String>> {
    let sorted = |word: &String| {
        let mut letters = word.clone().into_bytes();
        letters.sort_unstable();
        letters
    };
    strs.sort_by_cached_key(sorted);
    let groups = strs.chunk_by(|a, b| sorted(a) == sorted(b));
    groups.map(<[String]>::to_vec).collect()
}
