impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
        let value = |symbol| match symbol {
            b'I' => 1,
            b'V' => 5,
            b'X' => 10,
            b'L' => 50,
            b'C' => 100,
            b'D' => 500,
            _ => 1000,
        };
        let s = s.as_bytes();
        let mut total = 0;
        for (i, &symbol) in s.iter().enumerate() {
            if i + 1 < s.len() && value(symbol) < value(s[i + 1]) {
                total -= value(symbol);
            } else {
                total += value(symbol);
            }
        }
        total
    }
}
