class Solution {
    public int minMeetingRooms(int[][] intervals) {
        // An end and a start at the same time cancel out.
        Map<Integer, Integer> changes = new TreeMap<>();
        for (int[] interval : intervals) {
            changes.merge(interval[0], 1, Integer::sum);
            changes.merge(interval[1], -1, Integer::sum);
        }

        int inUse = 0, most = 0;
        for (int change : changes.values()) {
            inUse += change;
            most = Math.max(most, inUse);
        }
        return most;
    }
}
