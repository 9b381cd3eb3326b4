class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Set<Character>> after = new HashMap<>();
        Map<Character, Integer> waiting = new TreeMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) {
                after.putIfAbsent(letter, new HashSet<>());
                waiting.putIfAbsent(letter, 0);
            }
        }
        for (int i = 1; i < words.length; i++) {
            String a = words[i - 1];
            String b = words[i];
            int shared = Math.min(a.length(), b.length());
            int j = 0;
            while (j < shared && a.charAt(j) == b.charAt(j)) {
                j++;
            }
            if (j == shared) {
                if (a.length() > b.length()) {
                    return "";
                }
            } else if (after.get(a.charAt(j)).add(b.charAt(j))) {
                waiting.merge(b.charAt(j), 1, Integer::sum);
            }
        }
        Queue<Character> ready = new LinkedList<>();
        waiting.forEach((letter, count) -> {
            if (count == 0) {
                ready.add(letter);
            }
        });
        StringBuilder order = new StringBuilder();
        while (!ready.isEmpty()) {
            char letter = ready.remove();
            order.append(letter);
            for (char next : after.get(letter)) {
                if (waiting.merge(next, -1, Integer::sum) == 0) {
                    ready.add(next);
                }
            }
        }
        return order.length() == waiting.size() ? order.toString() : "";
    }
}
