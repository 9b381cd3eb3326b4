class Solution {
    public String alienOrder(String[] words) {
        Map<Character, List<Character>> after = new HashMap<>();
        for (char letter : String.join("", words).toCharArray()) {
            after.computeIfAbsent(letter, key -> new ArrayList<>());
        }
        int[] waiting = new int[26];
        for (int i = 1; i < words.length; i++) {
            char[] first = words[i - 1].toCharArray(), second = words[i].toCharArray();
            int at = Arrays.mismatch(first, second);
            if (at == -1 || at == first.length) continue;
            if (at == second.length) return "";
            after.get(first[at]).add(second[at]);
            waiting[second[at] - 'a']++;
        }
        StringBuilder order = new StringBuilder();
        for (char letter : after.keySet()) {
            if (waiting[letter - 'a'] == 0) order.append(letter);
        }
        for (int head = 0; head < order.length(); head++) {
            for (char next : after.get(order.charAt(head))) {
                if (--waiting[next - 'a'] == 0) order.append(next);
            }
        }
        return order.length() == after.size() ? order.toString() : "";
    }
}
