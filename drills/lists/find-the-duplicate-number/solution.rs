impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let step = |index: i32| nums[index as usize];
        let (mut slow, mut fast) = (step(0), step(step(0)));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }

        let mut entry = 0;
        while entry != slow {
            (entry, slow) = (step(entry), step(slow));
        }
        entry
    }
}
