impl Solution {
    pub fn add_binary(mut a: String, mut b: String) -> String {
        let (mut digits, mut carry) = (Vec::new(), 0);
        while !a.is_empty() || !b.is_empty() || carry > 0 {
            let total = carry + u8::from(a.pop() == Some('1')) + u8::from(b.pop() == Some('1'));
            digits.push(char::from(b'0' + total % 2));
            carry = total / 2;
        }
        digits.iter().rev().collect()
    }
}
