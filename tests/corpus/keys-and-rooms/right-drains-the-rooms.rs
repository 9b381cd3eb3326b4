impl Solution {
    pub fn can_visit_all_rooms(mut rooms: Vec<Vec<i32>>) -> bool {
        let mut open = HashSet::new();
        let mut keys = vec![0];
        while let Some(key) = keys.pop() {
            eprintln!("key {key}");
            open.insert(key);
            keys.append(&mut rooms[key as usize]);
        }
        open.len() == rooms.len()
    }
}
