impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        if num1 == "0" || num2 == "0" {
            return "0".to_string();
        }
        let mut digits = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().enumerate().rev() {
            for (j, b) in num2.bytes().enumerate().rev() {
                let total = digits[i + j + 1] + (a - b'0') * (b - b'0');
                digits[i + j + 1] = total % 10;
                digits[i + j] += total / 10;
            }
        }
        let start = usize::from(digits[0] == 0);
        digits[start..]
            .iter()
            .map(|&digit| char::from(b'0' + digit))
            .collect()
    }
}
