// O(n) for each call: with no ranks and no path compression, a tree can be one chain.
package main

type UnionFind struct {
	parent []int
}

func Constructor(n int) UnionFind {
	parent := make([]int, n)
	for i := range parent {
		parent[i] = i
	}
	return UnionFind{parent: parent}
}

func (u *UnionFind) find(item int) int {
	for u.parent[item] != item {
		item = u.parent[item]
	}
	return item
}

func (u *UnionFind) Unite(a int, b int) bool {
	rootA, rootB := u.find(a), u.find(b)
	if rootA == rootB {
		return false
	}
	u.parent[rootA] = rootB
	return true
}

func (u *UnionFind) Same(a int, b int) bool {
	return u.find(a) == u.find(b)
}
