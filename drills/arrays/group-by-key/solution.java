class Solution {
    public List<List<String>> groupByEnds(String[] words) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (String word : words) {
            String key = "" + word.charAt(0) + word.charAt(word.length() - 1);
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(word);
        }
        return new ArrayList<>(groups.values());
    }
}
