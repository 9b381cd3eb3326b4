type event struct{ time, value int }

type RecentSum struct {
	span, total int
	events      []event
}

func Constructor(span int) RecentSum {
	return RecentSum{span: span}
}

func (r *RecentSum) Add(time int, value int) int {
	r.events = append(r.events, event{time, value})
	r.total += value
	for r.events[0].time <= time-r.span {
		r.total -= r.events[0].value
		r.events = r.events[1:]
	}
	return r.total
}
