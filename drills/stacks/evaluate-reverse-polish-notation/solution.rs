impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values: Vec<i32> = Vec::new();
        for token in &tokens {
            if let Ok(number) = token.parse() {
                values.push(number);
            } else {
                let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
                values.push(match token.as_str() {
                    "+" => left + right,
                    "-" => left - right,
                    "*" => left * right,
                    _ => left / right,
                });
            }
        }
        values[0]
    }
}
