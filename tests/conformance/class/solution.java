class RunningLog {
    private final String label;
    private final List<Integer> values = new ArrayList<>();

    public RunningLog(String label, int first) {
        this.label = label;
        values.add(first);
    }

    public void addAll(int[] values) {
        Arrays.stream(values).forEach(this.values::add);
    }

    public double findMean() {
        return values.stream().mapToInt(Integer::intValue).average().orElseThrow();
    }

    public List<Integer> lastValues(int count) {
        return values.subList(values.size() - count, values.size());
    }

    public boolean hasLabel(String label) {
        return label.equals(this.label);
    }
}
