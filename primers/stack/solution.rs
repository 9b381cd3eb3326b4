impl Solution {
    pub fn left_after_pairs(nums: Vec<i32>) -> i32 {
        let mut stack = Vec::new(); // its last item is the top
        for num in nums {
            // Peek: last gives None if the stack is empty.
            if stack.last() == Some(&num) {
                stack.pop(); // pop
            } else {
                stack.push(num); // push
            }
        }
        stack.len() as i32 // size
    }
}
