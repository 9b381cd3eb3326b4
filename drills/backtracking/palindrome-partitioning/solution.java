class Solution {
    public List<List<String>> partition(String s) {
        int n = s.length();
        List<List<String>> startingAt = new ArrayList<>(), ways = new ArrayList<>();
        for (int i = 0; i < n; i++) startingAt.add(new ArrayList<>());
        for (int centre = 0; centre < n; centre++) {
            for (int gap = 0; gap <= 1; gap++) {
                int left = centre, right = centre + gap;
                for (; left >= 0 && right < n && s.charAt(left) == s.charAt(right); left--, right++) {
                    startingAt.get(left).add(s.substring(left, right + 1));
                }
            }
        }
        cut(startingAt, 0, new ArrayDeque<>(), ways);
        return ways;
    }

    private void cut(
            List<List<String>> startingAt, int start, Deque<String> pieces, List<List<String>> ways) {
        if (start == startingAt.size()) {
            ways.add(new ArrayList<>(pieces));
            return;
        }
        for (String piece : startingAt.get(start)) {
            pieces.addLast(piece);
            cut(startingAt, start + piece.length(), pieces, ways);
            pieces.removeLast();
        }
    }
}
