type entry struct{ arrival, value int }

type MaxQueue struct {
	falling        []entry
	pushed, popped int
}

func Constructor() MaxQueue {
	return MaxQueue{}
}

func (q *MaxQueue) Push(value int) {
	for len(q.falling) > 0 && q.falling[len(q.falling)-1].value <= value {
		q.falling = q.falling[:len(q.falling)-1]
	}
	q.falling = append(q.falling, entry{q.pushed, value})
	q.pushed++
}

func (q *MaxQueue) Pop() {
	if q.falling[0].arrival == q.popped {
		q.falling = q.falling[1:]
	}
	q.popped++
}

func (q *MaxQueue) PeekMax() int {
	return q.falling[0].value
}
