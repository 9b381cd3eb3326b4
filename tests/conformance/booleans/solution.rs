impl Solution {
    pub fn flip_all(flags: Vec<bool>, flip: bool) -> Vec<bool> {
        flags.iter().map(|&flag| flag != flip).collect()
    }
}
