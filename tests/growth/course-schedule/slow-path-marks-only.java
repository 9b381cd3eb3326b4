// O(2^V): walks every path, since finished courses are not remembered.
class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) {
            graph.add(new ArrayList<>());
        }
        for (int[] pair : prerequisites) {
            graph.get(pair[0]).add(pair[1]);
        }
        boolean[] onPath = new boolean[numCourses];
        for (int course = 0; course < numCourses; course++) {
            if (hasCycle(graph, course, onPath)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasCycle(List<List<Integer>> graph, int course, boolean[] onPath) {
        if (onPath[course]) {
            return true;
        }
        onPath[course] = true;
        for (int next : graph.get(course)) {
            if (hasCycle(graph, next, onPath)) {
                return true;
            }
        }
        onPath[course] = false;
        return false;
    }
}
