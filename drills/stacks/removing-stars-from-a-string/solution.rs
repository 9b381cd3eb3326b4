impl Solution {
    pub fn remove_stars(s: String) -> String {
        let mut kept = String::new();
        for c in s.chars() {
            if c == '*' {
                kept.pop();
            } else {
                kept.push(c);
            }
        }
        kept
    }
}
