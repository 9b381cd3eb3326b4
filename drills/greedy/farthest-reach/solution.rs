impl Solution {
    pub fn farthest_reach(jumps: Vec<i32>) -> i32 {
        let mut reach = 0;
        for (i, &jump) in jumps.iter().enumerate() {
            if i > reach {
                break;
            }
            reach = reach.max(i + jump as usize);
        }
        reach.min(jumps.len() - 1) as i32
    }
}
