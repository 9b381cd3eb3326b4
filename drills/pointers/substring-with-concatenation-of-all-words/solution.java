class Solution {
    public List<Integer> findSubstring(String s, String[] words) {
        Map<String, Integer> needed = new HashMap<>();
        for (String word : words) needed.merge(word, 1, Integer::sum);
        int width = words[0].length();
        List<Integer> starts = new ArrayList<>();
        for (int offset = 0; offset < width; offset++) {
            Map<String, Integer> window = new HashMap<>();
            int left = offset;
            for (int end = offset + width; end <= s.length(); end += width) {
                String word = s.substring(end - width, end);
                window.merge(word, 1, Integer::sum);
                while (window.get(word) > needed.getOrDefault(word, 0)) {
                    window.merge(s.substring(left, left + width), -1, Integer::sum);
                    left += width;
                }
                if (end - left == width * words.length) starts.add(left);
            }
        }
        return starts;
    }
}
