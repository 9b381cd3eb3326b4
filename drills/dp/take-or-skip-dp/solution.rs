impl Solution {
    pub fn count_seatings(usable: Vec<bool>) -> i32 {
        let (mut take, mut skip) = (0, 1);
        for usable in usable {
            (take, skip) = (if usable { skip } else { 0 }, take + skip);
        }
        take + skip
    }
}
