package main

import "container/list"

func fewestMoves(start int, target int, modulus int, forbidden []int) int {
	moves := map[int]int{}
	for _, x := range forbidden {
		moves[x] = -1
	}
	if moves[start] < 0 || moves[target] < 0 {
		return -1
	}
	moves[start] = 0
	queue := list.New()
	queue.PushBack(start)
	for queue.Len() > 0 {
		x := queue.Remove(queue.Front()).(int)
		if x == target {
			return moves[x]
		}
		for _, next := range []int{2 * x % modulus, (3*x + 1) % modulus} {
			if _, seen := moves[next]; !seen {
				moves[next] = moves[x] + 1
				queue.PushBack(next)
			}
		}
	}
	return -1
}
