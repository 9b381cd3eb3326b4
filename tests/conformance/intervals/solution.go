func spans(rows [][]*Interval) (spans []*Interval) {
	for _, row := range rows {
		if len(row) > 0 {
			spans = append(spans, &Interval{row[0].Start, row[len(row)-1].End})
		}
	}
	return spans
}
