impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products: Vec<i32> = vec![1; nums.len()];
        let (mut before, mut after) = (1, 1);
        for (i, &num) in nums.iter().enumerate() {
            products[i] = before;
            before *= num;
        }
        for (i, &num) in nums.iter().enumerate().rev() {
            products[i] *= after;
            after *= num;
        }
        products
    }
}
