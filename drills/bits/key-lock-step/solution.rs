impl Solution {
    pub fn enter_cell(mask: i32, cell: char) -> i32 {
        match cell {
            '#' => -1,
            'A'..='F' if mask & (1 << (cell as u8 - b'A')) == 0 => -1,
            'a'..='f' => mask | (1 << (cell as u8 - b'a')),
            _ => mask,
        }
    }
}
