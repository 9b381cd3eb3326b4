impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut splits = vec![false; s.len() + 1];
        splits[0] = true;
        for start in 0..s.len() {
            if !splits[start] {
                continue;
            }
            for word in &word_dict {
                if s[start..].starts_with(word) {
                    splits[start + word.len()] = true;
                }
            }
        }
        splits[s.len()]
    }
}
