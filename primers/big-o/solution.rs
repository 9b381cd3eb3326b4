impl Solution {
    pub fn count_steps(n: i32) -> Vec<i32> {
        let (mut halvings, mut items, mut pairs) = (0, 0, 0); // O(1)
        let mut size = n;
        while size > 1 {
            size /= 2;
            halvings += 1; // O(log n): the size halves each time
        }
        for _ in 0..n {
            items += 1; // O(n): one loop
        }
        for _ in 0..n {
            for _ in 0..n {
                pairs += 1; // O(n²): a loop inside a loop
            }
        }
        vec![halvings, items, pairs]
    }
}
