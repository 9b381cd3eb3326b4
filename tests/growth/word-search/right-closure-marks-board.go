package main

func exist(board [][]byte, word string) bool {
	var search func(r, c int, rest string) bool
	search = func(r, c int, rest string) bool {
		if rest == "" {
			return true
		}
		if r < 0 || r >= len(board) || c < 0 || c >= len(board[0]) || board[r][c] != rest[0] {
			return false
		}
		board[r][c] = '#'
		defer func() { board[r][c] = rest[0] }()
		for _, d := range [][]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			if search(r+d[0], c+d[1], rest[1:]) {
				return true
			}
		}
		return false
	}
	for r := range board {
		for c := range board[r] {
			if search(r, c, word) {
				return true
			}
		}
	}
	return false
}
