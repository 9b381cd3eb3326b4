package main

func canVisitAllRooms(rooms [][]int) bool {
	entered := map[int]struct{}{}
	var enter func(room int)
	enter = func(room int) {
		if _, ok := entered[room]; ok || len(entered) == len(rooms) {
			return
		}
		entered[room] = struct{}{}
		for _, key := range rooms[room] {
			enter(key)
		}
	}
	enter(0)
	return len(entered) == len(rooms)
}
