impl Solution {
    pub fn is_happy(n: i32) -> bool {
        fn step(mut number: i32) -> i32 {
            let mut total = 0;
            while number > 0 {
                total += (number % 10).pow(2);
                number /= 10;
            }
            total
        }

        let (mut slow, mut fast) = (n, step(n));
        while fast != 1 && fast != slow {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        fast == 1
    }
}
