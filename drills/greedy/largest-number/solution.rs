impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut parts: Vec<String> = nums.iter().map(i32::to_string).collect();
        parts.sort_by(|a, b| (b.clone() + a).cmp(&(a.clone() + b)));
        if parts[0] == "0" {
            "0".to_string()
        } else {
            parts.concat()
        }
    }
}
