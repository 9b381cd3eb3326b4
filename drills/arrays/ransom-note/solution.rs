impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        let mut stock = [0; 26];
        for letter in magazine.bytes() {
            stock[usize::from(letter - b'a')] += 1;
        }
        for letter in ransom_note.bytes() {
            stock[usize::from(letter - b'a')] -= 1;
        }
        stock.iter().all(|&count| count >= 0)
    }
}
