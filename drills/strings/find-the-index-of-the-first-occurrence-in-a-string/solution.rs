impl Solution {
    pub fn str_str(haystack: String, needle: String) -> i32 {
        haystack
            .as_bytes()
            .windows(needle.len())
            .position(|window| window == needle.as_bytes())
            .map_or(-1, |start| start as i32)
    }
}
