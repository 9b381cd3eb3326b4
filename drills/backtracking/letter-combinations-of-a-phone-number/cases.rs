const CASE_COUNT: usize = 200;

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new(
        "the most strings",
        "79".repeat(digits::MAX_LEN / 2),
    )]
}

/// Counts through the strings, as numbers with one place for each key.
fn brute(digits: String) -> Vec<String> {
    let key_of = b"22233344455566677778889999";
    let mut all = Vec::new();
    for code in 0..1 << (2 * digits.len()) {
        let mut word = String::new();
        for (at, digit) in digits.bytes().enumerate() {
            let letter = key_of.partition_point(|&key| key < digit) + ((code >> (2 * at)) & 3);
            if key_of[letter] == digit {
                word.push(char::from(b'a' + letter as u8));
            }
        }
        if word.len() == digits.len() {
            all.push(word);
        }
    }
    all
}
