class Solution {
    public int openLock(String[] deadends, String target) {
        int goal = Integer.parseInt(target);
        boolean[] seen = new boolean[10_000];
        for (String code : deadends) seen[Integer.parseInt(code)] = true;
        if (seen[0]) return -1;

        seen[0] = true;
        Queue<Integer> queue = new ArrayDeque<>(List.of(0));
        for (int turns = 0; !queue.isEmpty(); turns++) {
            for (int left = queue.size(); left > 0; left--) {
                int code = queue.remove();
                if (code == goal) return turns;
                for (int place = 1; place <= 1000; place *= 10) {
                    int digit = code / place % 10;
                    for (int turned : new int[] {(digit + 1) % 10, (digit + 9) % 10}) {
                        int next = code + (turned - digit) * place;
                        if (!seen[next]) {
                            seen[next] = true;
                            queue.add(next);
                        }
                    }
                }
            }
        }
        return -1;
    }
}
