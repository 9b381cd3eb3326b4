package leetcode.search;

public class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> dead = Arrays.stream(deadends).collect(Collectors.toSet());
        Set<String> seen = new TreeSet<>(List.of("0000"));
        Deque<Pair<String, Integer>> queue = new ArrayDeque<>();
        queue.add(new Pair<>("0000", 0));
        while (!queue.isEmpty()) {
            var top = queue.poll();
            if (dead.contains(top.getKey())) continue;
            if (top.getKey().equals(target)) return top.getValue();
            for (int i = 0; i < 8; i++) {
                char[] wheels = top.getKey().toCharArray();
                char ch = wheels[i / 2];
                if (i % 2 == 0) wheels[i / 2] = ch == '9' ? '0' : (char) (ch + 1);
                else wheels[i / 2] = ch == '0' ? '9' : (char) (ch - 1);
                String next = new String(wheels);
                if (seen.add(next)) queue.add(new Pair<>(next, top.getValue() + 1));
            }
        }
        return -1;
    }
}
