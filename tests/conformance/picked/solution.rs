impl Solution {
    #[allow(non_snake_case)]
    unsafe fn guessNumber(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = low + (high - low) / 2;
            if guess(middle) <= 0 {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
