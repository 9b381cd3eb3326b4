class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[numCourses], order = new int[numCourses];
        for (int[] pair : prerequisites) {
            unlocks.get(pair[1]).add(pair[0]);
            waiting[pair[0]]++;
        }
        int size = 0;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) order[size++] = course;
        }
        for (int taken = 0; taken < size; taken++) {
            for (int course : unlocks.get(order[taken])) {
                if (--waiting[course] == 0) order[size++] = course;
            }
        }
        return size == numCourses ? order : new int[0];
    }
}
