// O(3^(m + n)): tries all three edits with no memo.
class Solution {
    public int minDistance(String word1, String word2) {
        return edits(word1, word2, 0, 0);
    }

    private int edits(String a, String b, int i, int j) {
        if (i == a.length()) {
            return b.length() - j;
        }
        if (j == b.length()) {
            return a.length() - i;
        }
        if (a.charAt(i) == b.charAt(j)) {
            return edits(a, b, i + 1, j + 1);
        }
        int insert = edits(a, b, i, j + 1);
        int delete = edits(a, b, i + 1, j);
        int replace = edits(a, b, i + 1, j + 1);
        return 1 + Math.min(replace, Math.min(insert, delete));
    }
}
