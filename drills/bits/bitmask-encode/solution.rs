impl Solution {
    pub fn encode_keys(held: String, k: i32) -> Vec<i32> {
        let mut mask = 0;
        for key in held.bytes() {
            mask |= 1 << (key - b'a');
        }
        let all_keys = (1 << k) - 1;
        vec![mask, i32::from(mask == all_keys)]
    }
}
