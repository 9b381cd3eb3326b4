func snakesAndLadders(board [][]int) int {
	n := len(board)
	last := n * n
	destination := func(square int) int {
		height, col := (square-1)/n, (square-1)%n
		if height%2 == 1 {
			col = n - 1 - col
		}
		if jump := board[n-1-height][col]; jump != -1 {
			return jump
		}
		return square
	}

	rolls := map[int]int{1: 0}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		square := queue[0]
		if square == last {
			return rolls[square]
		}
		for rolled := square + 1; rolled <= min(square+6, last); rolled++ {
			next := destination(rolled)
			if _, seen := rolls[next]; !seen {
				rolls[next] = rolls[square] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
