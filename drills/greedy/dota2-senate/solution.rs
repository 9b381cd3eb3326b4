use std::collections::VecDeque;

impl Solution {
    pub fn predict_party_victory(senate: String) -> String {
        let (mut radiant, mut dire) = (VecDeque::new(), VecDeque::new());
        for (i, party) in senate.chars().enumerate() {
            if party == 'R' {
                radiant.push_back(i);
            } else {
                dire.push_back(i);
            }
        }
        loop {
            match (radiant.pop_front(), dire.pop_front()) {
                (Some(r), Some(d)) if r < d => radiant.push_back(r + senate.len()),
                (Some(_), Some(d)) => dire.push_back(d + senate.len()),
                (Some(_), None) => return "Radiant".to_string(),
                (None, _) => return "Dire".to_string(),
            }
        }
    }
}
