// O(n²): scans the rooms for a free one at each meeting.
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        List<Integer> freeAt = new ArrayList<>();
        for (int[] meeting : intervals) {
            int room = 0;
            while (room < freeAt.size() && freeAt.get(room) > meeting[0]) {
                room++;
            }
            if (room == freeAt.size()) {
                freeAt.add(meeting[1]);
            } else {
                freeAt.set(room, meeting[1]);
            }
        }
        return freeAt.size();
    }
}
