impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut fewest, mut most) = (0, 0);
        for c in s.chars() {
            fewest += if c == '(' { 1 } else { -1 };
            most += if c == ')' { -1 } else { 1 };
            if most < 0 {
                return false;
            }
            fewest = fewest.max(0);
        }
        fewest == 0
    }
}
