use std::collections::VecDeque;

impl Solution {
    pub fn last_card(n: i32) -> i32 {
        let mut queue = VecDeque::new(); // also has push_front and pop_back
        for card in 1..=n {
            queue.push_back(card); // push at the back
        }
        while queue.len() > 1 {
            queue.pop_front(); // pop from the front
            let card = queue.pop_front().unwrap(); // a pop gives an Option
            queue.push_back(card);
        }
        queue[0] // peek at the front
    }
}
