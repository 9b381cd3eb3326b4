func construct(grid [][]int) *Node {
	leaf := func(row, column int) *Node { return &Node{Val: grid[row][column] == 1, IsLeaf: true} }
	if len(grid) == 1 {
		return leaf(0, 0)
	}
	return &Node{false, false, leaf(0, 0), leaf(0, 1), leaf(1, 0), leaf(1, 1)}
}
