class Solution {
    public int lastCard(int n) {
        // As a Deque, it also has addFirst and removeLast.
        Queue<Integer> queue = new ArrayDeque<>();
        for (int card = 1; card <= n; card++) {
            queue.add(card); // push at the back
        }
        while (queue.size() > 1) { // size
            queue.remove(); // pop from the front
            int card = queue.remove(); // a pop returns the item
            queue.add(card);
        }
        return queue.peek(); // peek at the front
    }
}
