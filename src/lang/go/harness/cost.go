package harness

import (
	"fmt"
	"reflect"
	"runtime"
	"time"
)

// cost is what the calls of a solution take in one case.
type cost struct {
	time     time.Duration
	bytes    uint64
	newNodes int
	// givenValues is nil unless the harness measures.
	givenValues map[uintptr]int64
}

func newCost() cost {
	if mode == "measure" {
		return cost{givenValues: map[uintptr]int64{}}
	}
	return cost{}
}

// call counts all that the code allocates, since Go keeps most short-lived values on the stack.
func (c *cost) call(code reflect.Value, args []reflect.Value) []reflect.Value {
	before := c.allocated()
	start := time.Now()
	results := code.Call(args)
	c.time += time.Since(start)
	c.bytes = max(c.bytes, c.allocated()-before)
	return results
}

func (c *cost) allocated() uint64 {
	if c.givenValues == nil {
		return 0
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func (c *cost) noteGiven(node reflect.Value, val int64) {
	if c.givenValues != nil {
		c.givenValues[node.Pointer()] = val
	}
}

func (c *cost) noteReturned(node reflect.Value, val int64) {
	if given, isGiven := c.givenValues[node.Pointer()]; c.givenValues != nil && (!isGiven || given != val) {
		c.newNodes++
	}
}

func (c *cost) line() []byte {
	return fmt.Appendf(nil, "cost %d %d %d", c.time.Nanoseconds(), c.bytes, c.newNodes)
}
