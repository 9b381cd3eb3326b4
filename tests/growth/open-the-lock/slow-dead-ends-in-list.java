// O(10^4·d): searches the list of dead ends for each code.
class Solution {
    public int openLock(String[] deadends, String target) {
        List<String> dead = Arrays.asList(deadends);
        Set<String> seen = new HashSet<>();
        Queue<String> queue = new ArrayDeque<>();
        seen.add("0000");
        queue.add("0000");
        for (int turns = 0; !queue.isEmpty(); turns++) {
            for (int left = queue.size(); left > 0; left--) {
                String code = queue.poll();
                if (dead.contains(code)) {
                    continue;
                }
                if (code.equals(target)) {
                    return turns;
                }
                for (int dial = 0; dial < 4; dial++) {
                    for (int step : new int[] {1, 9}) {
                        char[] digits = code.toCharArray();
                        digits[dial] = (char) ('0' + (digits[dial] - '0' + step) % 10);
                        String next = new String(digits);
                        if (seen.add(next)) {
                            queue.add(next);
                        }
                    }
                }
            }
        }
        return -1;
    }
}
