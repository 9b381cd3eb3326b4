impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

        fn spell(digits: &[u8], word: &mut String, words: &mut Vec<String>) {
            let Some((&digit, rest)) = digits.split_first() else {
                words.push(word.clone());
                return;
            };
            for letter in KEYS[usize::from(digit - b'2')].chars() {
                word.push(letter);
                spell(rest, word, words);
                word.pop();
            }
        }

        let mut words = Vec::new();
        spell(digits.as_bytes(), &mut String::new(), &mut words);
        words
    }
}
