type Solution struct {
	values []int
}

func Constructor(values []int) Solution {
	return Solution{values}
}

func (this *Solution) PickValue() int {
	return this.values[rand.Intn(len(this.values))]
}
