impl Solution {
    pub fn calculate(s: String) -> i32 {
        let mut terms: Vec<i32> = Vec::new();
        let (mut number, mut operator) = (0, b'+');
        for c in s.bytes().chain([b'+']) {
            if c.is_ascii_digit() {
                number = number * 10 + i32::from(c - b'0');
            } else if c != b' ' {
                let term = match operator {
                    b'+' => number,
                    b'-' => -number,
                    b'*' => terms.pop().unwrap() * number,
                    _ => terms.pop().unwrap() / number,
                };
                terms.push(term);
                (number, operator) = (0, c);
            }
        }
        terms.iter().sum()
    }
}
