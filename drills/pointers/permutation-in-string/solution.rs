impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| (letter - b'a') as usize;
        let (mut wanted, mut window) = ([0; 26], [0; 26]);
        for letter in s1.bytes() {
            wanted[slot(letter)] += 1;
        }
        let s2 = s2.as_bytes();
        for (i, &letter) in s2.iter().enumerate() {
            window[slot(letter)] += 1;
            if i >= s1.len() {
                window[slot(s2[i - s1.len()])] -= 1;
            }
            if window == wanted {
                return true;
            }
        }
        false
    }
}
