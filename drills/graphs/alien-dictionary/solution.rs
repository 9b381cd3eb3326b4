use std::collections::BTreeMap;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut waiting: BTreeMap<char, i32> = words.concat().chars().map(|c| (c, 0)).collect();
        let mut after: BTreeMap<char, Vec<char>> = BTreeMap::new();
        for pair in words.windows(2) {
            let mut letters = pair[0].chars().zip(pair[1].chars());
            if let Some((a, b)) = letters.find(|(a, b)| a != b) {
                after.entry(a).or_default().push(b);
                *waiting.entry(b).or_default() += 1;
            } else if pair[0].len() > pair[1].len() {
                return String::new();
            }
        }
        let mut ready: Vec<char> = waiting
            .keys()
            .copied()
            .filter(|letter| waiting[letter] == 0)
            .collect();
        let mut order = String::new();
        while let Some(letter) = ready.pop() {
            order.push(letter);
            for next in after.remove(&letter).unwrap_or_default() {
                *waiting.entry(next).or_default() -= 1;
                if waiting[&next] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == waiting.len() {
            order
        } else {
            String::new()
        }
    }
}
