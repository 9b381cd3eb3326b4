impl Solution {
    pub fn keep_odd_digits(x: i32) -> i32 {
        let (mut rest, mut result, mut place) = (i64::from(x).abs(), 0, 1);
        while rest > 0 {
            let digit = rest % 10;
            rest /= 10;
            if digit % 2 == 1 {
                result += digit * place;
                place *= 10;
            }
        }
        (if x < 0 { -result } else { result }) as i32
    }
}
