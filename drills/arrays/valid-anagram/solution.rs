impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut counts = [0; 26];
        for letter in s.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        for letter in t.bytes() {
            counts[usize::from(letter - b'a')] -= 1;
        }
        counts.iter().all(|&count| count == 0)
    }
}
