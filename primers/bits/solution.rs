impl Solution {
    pub fn bit_operations(x: i32, i: i32) -> Vec<i32> {
        let mask = 1 << i; // only bit i is set
        vec![
            (x >> i) & 1, // test: move bit i to bit 0, and keep only that
            x | mask,     // set
            x & !mask,    // clear: Rust writes NOT as !
            x ^ mask,     // flip
        ]
    }
}
