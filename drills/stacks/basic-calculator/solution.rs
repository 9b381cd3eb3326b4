impl Solution {
    pub fn calculate(s: String) -> i32 {
        let mut outer = Vec::new();
        let (mut total, mut number, mut sign) = (0, 0, 1);
        for c in s.bytes() {
            match c {
                b'0'..=b'9' => number = number * 10 + i32::from(c - b'0'),
                b'+' | b'-' => {
                    total += sign * number;
                    number = 0;
                    sign = if c == b'+' { 1 } else { -1 };
                }
                b'(' => {
                    outer.push((total, sign));
                    (total, sign) = (0, 1);
                }
                b')' => {
                    number = total + sign * number;
                    (total, sign) = outer.pop().unwrap();
                }
                _ => {}
            }
        }
        total + sign * number
    }
}
