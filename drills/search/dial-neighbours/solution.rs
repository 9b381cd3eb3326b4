impl Solution {
    pub fn dial_neighbours(code: String) -> Vec<String> {
        let mut neighbours = Vec::new();
        for (i, digit) in code.bytes().enumerate() {
            for turn in [1, 9] {
                let mut next = code.clone().into_bytes();
                next[i] = b'0' + (digit - b'0' + turn) % 10;
                neighbours.push(String::from_utf8(next).unwrap());
            }
        }
        neighbours
    }
}
