impl Solution {
    pub fn add_to_each(values: Vec<i64>, step: i64) -> Vec<i64> {
        values.iter().map(|value| value + step).collect()
    }
}
