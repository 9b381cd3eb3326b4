const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    let first = rng.text(word1::MAX_LEN, word1::ALPHABET);
    let second = rng.text(word2::MAX_LEN, word2::ALPHABET);
    vec![
        Large::new("both are longest", (&first, &second)),
        Large::new("the first is far longer", (&first, "z")),
        Large::new("the second is far longer", ("z", &second)),
    ]
}

/// Sorts the letters by their index in their own word. The sort is stable.
fn brute(word1: String, word2: String) -> String {
    let mut letters: Vec<_> = word1.char_indices().chain(word2.char_indices()).collect();
    letters.sort_by_key(|&(at, _)| at);
    letters.into_iter().map(|(_, letter)| letter).collect()
}
