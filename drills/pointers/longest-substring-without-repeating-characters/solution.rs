impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let s = s.as_bytes();
        let mut counts = [0; 128];
        let (mut left, mut best) = (0, 0);
        for (right, &byte) in s.iter().enumerate() {
            counts[byte as usize] += 1;
            while counts[byte as usize] > 1 {
                counts[s[left] as usize] -= 1;
                left += 1;
            }
            best = best.max(right + 1 - left);
        }
        best as i32
    }
}
