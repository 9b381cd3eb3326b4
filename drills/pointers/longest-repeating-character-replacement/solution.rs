impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let s = s.as_bytes();
        let mut counts = [0; 26];
        let (mut left, mut most, mut best) = (0, 0, 0);
        for (right, &letter) in s.iter().enumerate() {
            let added = (letter - b'A') as usize;
            counts[added] += 1;
            most = most.max(counts[added]);
            while right + 1 - left > most + k as usize {
                counts[(s[left] - b'A') as usize] -= 1;
                left += 1;
            }
            best = best.max(right + 1 - left);
        }
        best as i32
    }
}
