impl Solution {
    pub fn is_palindrome(mut x: i32) -> bool {
        if x < 0 || (x % 10 == 0 && x != 0) {
            return false;
        }
        let mut back = 0;
        while x > back {
            back = back * 10 + x % 10;
            x /= 10;
        }
        x == back || x == back / 10
    }
}
