pub struct Solution;

impl Solution {
    pub fn next_row_totals(above: Vec<i32>, cost: Vec<i32>) -> Vec<i32> {
        above
            .into_iter()
            .zip(cost)
            .scan(2_000_000i32, |left, (up, price)| {
                *left = up.min(*left) + price;
                Some(*left)
            })
            .collect()
    }
}
