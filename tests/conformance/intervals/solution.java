class Solution {
    public List<Interval> spans(List<List<Interval>> rows) {
        List<Interval> spans = new ArrayList<>();
        for (List<Interval> row : rows) {
            if (!row.isEmpty()) spans.add(new Interval(row.get(0).start, row.get(row.size() - 1).end));
        }
        return spans;
    }
}
