impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut expected = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => expected.push(')'),
                '[' => expected.push(']'),
                '{' => expected.push('}'),
                _ => {
                    if expected.pop() != Some(bracket) {
                        return false;
                    }
                }
            }
        }
        expected.is_empty()
    }
}
