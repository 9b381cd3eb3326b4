impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let [mut first, mut second] = [word1, word2].map(|word| {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            counts
        });
        if (0..26).any(|i| (first[i] == 0) != (second[i] == 0)) {
            return false;
        }
        first.sort_unstable();
        second.sort_unstable();
        first == second
    }
}
