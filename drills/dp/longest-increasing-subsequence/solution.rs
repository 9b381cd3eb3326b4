impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        // tails[k] is the smallest value that ends an increasing subsequence of length k + 1.
        let mut tails: Vec<i32> = Vec::new();
        for num in nums {
            let at = tails.partition_point(|&tail| tail < num);
            if at == tails.len() {
                tails.push(num);
            } else {
                tails[at] = num;
            }
        }
        tails.len() as i32
    }
}
