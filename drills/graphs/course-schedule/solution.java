class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[numCourses];
        for (int[] pair : prerequisites) {
            unlocks.get(pair[1]).add(pair[0]);
            waiting[pair[0]]++;
        }
        List<Integer> order = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) order.add(course);
        }
        for (int head = 0; head < order.size(); head++) {
            for (int next : unlocks.get(order.get(head))) {
                if (--waiting[next] == 0) order.add(next);
            }
        }
        return order.size() == numCourses;
    }
}
