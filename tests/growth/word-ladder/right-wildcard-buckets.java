class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        if (!wordList.contains(endWord)) {
            return 0;
        }
        Map<String, List<String>> buckets = new HashMap<>();
        for (String word : wordList) {
            for (String pattern : patterns(word)) {
                buckets.computeIfAbsent(pattern, key -> new ArrayList<>()).add(word);
            }
        }
        Map<String, Integer> length = new HashMap<>();
        Queue<String> queue = new LinkedList<>();
        length.put(beginWord, 1);
        queue.add(beginWord);
        while (!queue.isEmpty()) {
            String word = queue.remove();
            if (word.equals(endWord)) {
                return length.get(word);
            }
            for (String pattern : patterns(word)) {
                for (String next : buckets.getOrDefault(pattern, Collections.emptyList())) {
                    if (length.putIfAbsent(next, length.get(word) + 1) == null) {
                        queue.add(next);
                    }
                }
                buckets.remove(pattern);
            }
        }
        return 0;
    }

    private List<String> patterns(String word) {
        List<String> result = new ArrayList<>();
        for (int i = 0; i < word.length(); i++) {
            result.add(word.substring(0, i) + "*" + word.substring(i + 1));
        }
        return result;
    }
}
