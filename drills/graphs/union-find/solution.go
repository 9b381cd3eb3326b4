type UnionFind struct {
	parent, size []int
}

func Constructor(n int) UnionFind {
	u := UnionFind{make([]int, n), make([]int, n)}
	for item := range u.parent {
		u.parent[item], u.size[item] = item, 1
	}
	return u
}

func (u *UnionFind) Unite(a int, b int) bool {
	a, b = u.find(a), u.find(b)
	if a == b {
		return false
	}
	if u.size[a] < u.size[b] {
		a, b = b, a
	}
	u.parent[b] = a
	u.size[a] += u.size[b]
	return true
}

func (u *UnionFind) Same(a int, b int) bool {
	return u.find(a) == u.find(b)
}

func (u *UnionFind) find(item int) int {
	for u.parent[item] != item {
		u.parent[item] = u.parent[u.parent[item]]
		item = u.parent[item]
	}
	return item
}
