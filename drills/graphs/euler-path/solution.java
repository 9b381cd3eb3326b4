class Solution {
    public List<Integer> walkEveryEdge(int[][] graph, int start) {
        int[] left = new int[graph.length];
        for (int node = 0; node < graph.length; node++) left[node] = graph[node].length;
        Deque<Integer> stack = new ArrayDeque<>(List.of(start));
        List<Integer> walk = new ArrayList<>();
        while (!stack.isEmpty()) {
            int node = stack.peek();
            if (left[node] > 0) stack.push(graph[node][--left[node]]);
            else walk.add(stack.pop());
        }
        Collections.reverse(walk);
        return walk;
    }
}
