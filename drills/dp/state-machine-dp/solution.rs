impl Solution {
    pub fn best_pay(pay_a: Vec<i32>, pay_b: Vec<i32>, fee: i32) -> i32 {
        let (mut in_a, mut in_b) = (0, 0);
        for (&a, &b) in pay_a.iter().zip(&pay_b) {
            let next_a = i32::max(in_a, in_b - fee) + a;
            let next_b = i32::max(in_b, in_a - fee) + b;
            (in_a, in_b) = (next_a, next_b);
        }
        in_a.max(in_b)
    }
}
