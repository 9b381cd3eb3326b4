impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut ways = vec![0; s.len() + 1];
        ways[0] = 1;
        for i in 1..=s.len() {
            if s[i - 1] != b'0' {
                ways[i] += ways[i - 1];
            }
            if i >= 2 && matches!(s[i - 2..i], [b'1', _] | [b'2', b'0'..=b'6']) {
                ways[i] += ways[i - 2];
            }
        }
        ways[s.len()]
    }
}
