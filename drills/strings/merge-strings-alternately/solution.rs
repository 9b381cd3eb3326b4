impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let (mut first, mut second) = (word1.chars(), word2.chars());
        let mut merged = String::new();
        for _ in 0..word1.len().max(word2.len()) {
            merged.extend(first.next());
            merged.extend(second.next());
        }
        merged
    }
}
