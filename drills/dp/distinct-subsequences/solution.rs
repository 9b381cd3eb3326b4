impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let t = t.as_bytes();
        let mut ways = vec![0; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for j in (1..=t.len()).rev() {
                if t[j - 1] == letter {
                    ways[j] += ways[j - 1];
                }
            }
        }
        ways[t.len()]
    }
}
