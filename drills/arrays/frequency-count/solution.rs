impl Solution {
    pub fn letter_counts(s: String) -> Vec<i32> {
        let mut counts = vec![0; 26];
        for letter in s.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        counts
    }
}
