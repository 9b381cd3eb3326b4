impl Solution {
    pub fn kids_with_candies(candies: Vec<i32>, extra_candies: i32) -> Vec<bool> {
        let most = candies.iter().copied().fold(0, i32::max);
        candies
            .iter()
            .map(|count| count + extra_candies >= most)
            .collect()
    }
}
