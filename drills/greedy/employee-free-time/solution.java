class Solution {
    public List<Interval> employeeFreeTime(List<List<Interval>> schedule) {
        List<Interval> busy = new ArrayList<>();
        for (List<Interval> shifts : schedule) busy.addAll(shifts);
        busy.sort((a, b) -> Integer.compare(a.start, b.start));
        List<Interval> free = new ArrayList<>();
        int busyUntil = busy.get(0).end;
        for (Interval interval : busy) {
            if (interval.start > busyUntil) free.add(new Interval(busyUntil, interval.start));
            busyUntil = Math.max(busyUntil, interval.end);
        }
        return free;
    }
}
