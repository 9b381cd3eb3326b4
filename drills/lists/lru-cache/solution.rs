use std::collections::HashMap;

#[derive(Default)]
struct Entry {
    key: i32,
    value: i32,
    prev: usize,
    next: usize,
}

/// A ring linked by indices. Node 0 is the dummy: its `next` is the oldest, its `prev` the newest.
struct LRUCache {
    capacity: usize,
    index: HashMap<i32, usize>,
    nodes: Vec<Entry>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            capacity: capacity as usize,
            index: HashMap::new(),
            nodes: vec![Entry::default()],
        }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&at) = self.index.get(&key) else {
            return -1;
        };
        self.touch(at);
        self.nodes[at].value
    }

    fn put(&mut self, key: i32, value: i32) {
        let at = match self.index.get(&key) {
            Some(&at) => at,
            None if self.index.len() == self.capacity => {
                let oldest = self.nodes[0].next;
                self.index.remove(&self.nodes[oldest].key);
                oldest
            }
            None => {
                self.nodes.push(Entry::default());
                self.append(self.nodes.len() - 1);
                self.nodes.len() - 1
            }
        };
        (self.nodes[at].key, self.nodes[at].value) = (key, value);
        self.index.insert(key, at);
        self.touch(at);
    }

    fn touch(&mut self, at: usize) {
        self.unlink(at);
        self.append(at);
    }

    fn unlink(&mut self, at: usize) {
        let Entry { prev, next, .. } = self.nodes[at];
        self.nodes[prev].next = next;
        self.nodes[next].prev = prev;
    }

    fn append(&mut self, at: usize) {
        let newest = self.nodes[0].prev;
        (self.nodes[at].prev, self.nodes[at].next) = (newest, 0);
        self.nodes[newest].next = at;
        self.nodes[0].prev = at;
    }
}
