impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let mut unmatched = vec![-1];
        let mut best = 0;
        for (i, bracket) in (0..).zip(s.chars()) {
            if bracket == '(' {
                unmatched.push(i);
            } else {
                unmatched.pop();
                match unmatched.last() {
                    Some(&top) => best = best.max(i - top),
                    None => unmatched.push(i),
                }
            }
        }
        best
    }
}
