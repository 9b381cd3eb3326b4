// O(n²·L): finds neighbours by going through the whole list.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        boolean[] used = new boolean[wordList.size()];
        Queue<String> queue = new ArrayDeque<>();
        queue.add(beginWord);
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.poll();
                if (word.equals(endWord)) {
                    return length;
                }
                for (int i = 0; i < wordList.size(); i++) {
                    if (!used[i] && oneApart(word, wordList.get(i))) {
                        used[i] = true;
                        queue.add(wordList.get(i));
                    }
                }
            }
        }
        return 0;
    }

    private boolean oneApart(String a, String b) {
        int differences = 0;
        for (int i = 0; i < a.length() && differences < 2; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                differences++;
            }
        }
        return differences == 1;
    }
}
