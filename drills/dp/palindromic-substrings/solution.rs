impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut count = 0;
        for i in 0..s.len() {
            for right in [i, i + 1] {
                let outwards = s[..=i].iter().rev().zip(&s[right..]);
                count += outwards.take_while(|(a, b)| a == b).count();
            }
        }
        count as i32
    }
}
