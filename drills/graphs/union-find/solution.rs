struct UnionFind {
    parent: Vec<usize>,
    size: Vec<usize>,
}

impl UnionFind {
    fn new(n: i32) -> Self {
        Self {
            parent: (0..n as usize).collect(),
            size: vec![1; n as usize],
        }
    }

    fn unite(&mut self, a: i32, b: i32) -> bool {
        let (mut large, mut small) = (self.find(a), self.find(b));
        if large == small {
            return false;
        }
        if self.size[large] < self.size[small] {
            (large, small) = (small, large);
        }
        self.parent[small] = large;
        self.size[large] += self.size[small];
        true
    }

    fn same(&mut self, a: i32, b: i32) -> bool {
        self.find(a) == self.find(b)
    }

    fn find(&mut self, item: i32) -> usize {
        let mut item = item as usize;
        while self.parent[item] != item {
            self.parent[item] = self.parent[self.parent[item]];
            item = self.parent[item];
        }
        item
    }
}
