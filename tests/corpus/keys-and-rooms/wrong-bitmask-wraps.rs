// Open rooms are bits of a u128, so rooms 128 apart share a bit.
impl Solution {
    pub fn can_visit_all_rooms(rooms: Vec<Vec<i32>>) -> bool {
        let mut open = 1u128;
        let mut stack = vec![0];
        let mut count = 0;
        while let Some(room) = stack.pop() {
            count += 1;
            for &key in &rooms[room] {
                let bit = 1u128.wrapping_shl(key as u32);
                if open & bit == 0 {
                    open |= bit;
                    stack.push(key as usize);
                }
            }
        }
        count == rooms.len()
    }
}
