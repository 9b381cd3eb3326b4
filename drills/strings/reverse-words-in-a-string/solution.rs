impl Solution {
    pub fn reverse_words(s: String) -> String {
        let mut words = Vec::new();
        let mut end = s.len();
        while end > 0 {
            let start = s[..end].rfind(' ').map_or(0, |space| space + 1);
            if start < end {
                words.push(&s[start..end]);
            }
            end = start.saturating_sub(1);
        }
        words.join(" ")
    }
}
