impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let bytes = s.as_bytes();
        let mut best = 0..1;
        for i in 0..s.len() {
            // The centre is one character, or the empty range after it.
            for mut start in [i, i + 1] {
                let mut end = i + 1;
                while start > 0 && end < s.len() && bytes[start - 1] == bytes[end] {
                    start -= 1;
                    end += 1;
                }
                if end - start > best.len() {
                    best = start..end;
                }
            }
        }
        s[best].to_string()
    }
}
