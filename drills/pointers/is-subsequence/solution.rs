impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let s = s.as_bytes();
        let mut matched = 0;
        for letter in t.bytes() {
            if matched < s.len() && letter == s[matched] {
                matched += 1;
            }
        }
        matched == s.len()
    }
}
