type RunningLog struct {
	label  string
	values []int
}

func Constructor(label string, first int) RunningLog {
	return RunningLog{label, []int{first}}
}

func (this *RunningLog) AddAll(values []int) {
	this.values = append(this.values, values...)
}

func (this *RunningLog) FindMean() float64 {
	sum := 0
	for _, value := range this.values {
		sum += value
	}
	return float64(sum) / float64(len(this.values))
}

func (this *RunningLog) LastValues(count int) []int {
	return this.values[len(this.values)-count:]
}

func (this RunningLog) HasLabel(label string) bool {
	return label == this.label
}
