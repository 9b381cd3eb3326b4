impl Solution {
    pub fn digit_sum(n: i32) -> i32 {
        // The base case: one digit needs no further call.
        if n < 10 {
            return n;
        }
        // The recursive case: the same problem, without the last digit.
        let rest = Self::digit_sum(n / 10);
        // That call has returned, and this call's n is unchanged.
        rest + n % 10
    }
}
