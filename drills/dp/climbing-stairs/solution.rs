impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let (mut previous, mut ways) = (1, 1);
        for _ in 1..n {
            (previous, ways) = (ways, previous + ways);
        }
        ways
    }
}
