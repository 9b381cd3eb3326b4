class Solution {
    public boolean canVisitAllRooms(List<List<Integer>> rooms) {
        Set<Integer> seen = new HashSet<>(List.of(0));
        Deque<Integer> stack = new ArrayDeque<>(seen);
        while (!stack.isEmpty()) {
            for (int key : rooms.get(stack.pop())) {
                if (seen.add(key)) stack.push(key);
            }
        }
        return seen.size() == rooms.size();
    }
}
