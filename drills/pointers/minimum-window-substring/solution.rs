impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let mut need = [0; 128];
        for byte in t.bytes() {
            need[byte as usize] += 1;
        }
        let mut missing = t.len();
        let (mut left, mut best) = (0, 0..0_usize);
        for (right, byte) in s.bytes().enumerate() {
            if need[byte as usize] > 0 {
                missing -= 1;
            }
            need[byte as usize] -= 1;
            while missing == 0 {
                if best.is_empty() || right + 1 - left < best.len() {
                    best = left..right + 1;
                }
                let dropped = s.as_bytes()[left] as usize;
                need[dropped] += 1;
                if need[dropped] > 0 {
                    missing += 1;
                }
                left += 1;
            }
        }
        s[best].to_string()
    }
}
