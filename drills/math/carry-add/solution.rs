impl Solution {
    pub fn add_in_base(a: Vec<i32>, b: Vec<i32>, base: i32) -> Vec<i32> {
        let mut digits = Vec::new();
        let (mut carry, mut i) = (0, 0);
        while i < a.len() || i < b.len() || carry > 0 {
            let total = carry + a.get(i).unwrap_or(&0) + b.get(i).unwrap_or(&0);
            digits.push(total % base);
            carry = total / base;
            i += 1;
        }
        digits
    }
}
