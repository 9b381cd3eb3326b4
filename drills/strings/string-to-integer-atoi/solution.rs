impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let s = s.trim_start();
        let sign = if s.starts_with('-') { -1 } else { 1 };
        let rest = s.strip_prefix(['+', '-']).unwrap_or(s);
        let mut value: i64 = 0;
        for digit in rest.bytes().take_while(u8::is_ascii_digit) {
            value = (value * 10 + i64::from(digit - b'0')).min(1 << 31);
        }
        (sign * value).min(i64::from(i32::MAX)) as i32
    }
}
