class Interval {
    public int start;
    public int end;

    public Interval() {}

    public Interval(int start, int end) { this.start = start; this.end = end; }
}
