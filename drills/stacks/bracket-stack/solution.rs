impl Solution {
    pub fn match_brackets(s: String) -> Vec<i32> {
        let mut partner = vec![0; s.len()];
        let mut open = Vec::new();
        for (i, bracket) in s.char_indices() {
            if bracket == '(' {
                open.push(i);
            } else if let Some(j) = open.pop() {
                partner[i] = j as i32;
                partner[j] = i as i32;
            }
        }
        partner
    }
}
