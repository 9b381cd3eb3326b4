impl Solution {
    pub fn evaluate(s: String) -> i32 {
        let mut terms = Vec::new();
        let (mut number, mut operator) = (0, b'+');
        for c in s.bytes().chain([b'+']) {
            if c.is_ascii_digit() {
                number = number * 10 + i32::from(c - b'0');
            } else {
                if operator == b'+' {
                    terms.push(number);
                } else if let Some(top) = terms.last_mut() {
                    *top *= number;
                }
                (number, operator) = (0, c);
            }
        }
        terms.iter().sum()
    }
}
