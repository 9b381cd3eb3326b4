func canVisitAllRooms(rooms [][]int) bool {
	seen := make([]bool, len(rooms))
	var enter func(room int)
	enter = func(room int) {
		seen[room] = true
		for _, key := range rooms[room] {
			if !seen[key] {
				enter(key)
			}
		}
	}
	enter(0)
	return !slices.Contains(seen, false)
}
