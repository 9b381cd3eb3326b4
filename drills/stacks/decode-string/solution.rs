impl Solution {
    pub fn decode_string(s: String) -> String {
        let mut outer = Vec::new();
        let (mut text, mut count) = (String::new(), 0);
        for c in s.chars() {
            if let Some(digit) = c.to_digit(10) {
                count = count * 10 + digit as usize;
            } else if c == '[' {
                outer.push((text, count));
                (text, count) = (String::new(), 0);
            } else if c == ']' {
                let (before, times) = outer.pop().unwrap();
                text = before + &text.repeat(times);
            } else {
                text.push(c);
            }
        }
        text
    }
}
