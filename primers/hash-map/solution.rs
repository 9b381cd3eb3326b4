use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn visit_totals(badges: Vec<i32>) -> Vec<i32> {
        let mut entered = HashMap::new(); // a map from badge to minute
        let mut seen = HashSet::new(); // a set of badges
        let mut total = 0;
        for (minute, badge) in badges.into_iter().enumerate() {
            seen.insert(badge); // add to the set

            // get gives Some(value), or None if the key is not there.
            if let Some(&start) = entered.get(&badge) {
                total += minute - start;
                entered.remove(&badge); // remove the key
            } else {
                entered.insert(badge, minute); // store a value
            }
        }
        vec![total as i32, seen.len() as i32]
    }
}
