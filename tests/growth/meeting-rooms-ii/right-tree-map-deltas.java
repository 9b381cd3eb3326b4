class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Map<Integer, Integer> changes = new TreeMap<>();
        for (int[] meeting : intervals) {
            changes.merge(meeting[0], 1, Integer::sum);
            changes.merge(meeting[1], -1, Integer::sum);
        }
        int open = 0;
        int most = 0;
        for (int change : changes.values()) {
            open += change;
            most = Math.max(most, open);
        }
        return most;
    }
}
