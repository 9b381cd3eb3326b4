use std::collections::HashSet;

impl Solution {
    pub fn word_neighbours(word: String, words: Vec<String>) -> Vec<String> {
        let known: HashSet<Vec<u8>> = words.into_iter().map(String::into_bytes).collect();
        let mut candidate = word.clone().into_bytes();
        let mut neighbours = Vec::new();
        for (i, original) in word.bytes().enumerate() {
            for letter in b'a'..=b'z' {
                candidate[i] = letter;
                if letter != original && known.contains(&candidate) {
                    neighbours.push(String::from_utf8(candidate.clone()).unwrap());
                }
            }
            candidate[i] = original;
        }
        neighbours
    }
}
