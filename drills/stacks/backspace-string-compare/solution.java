class Solution {
    public boolean backspaceCompare(String s, String t) {
        int i = lastKept(s, s.length() - 1), j = lastKept(t, t.length() - 1);
        while (i >= 0 && j >= 0 && s.charAt(i) == t.charAt(j)) {
            i = lastKept(s, i - 1);
            j = lastKept(t, j - 1);
        }
        return i < 0 && j < 0;
    }

    private int lastKept(String keys, int i) {
        int unused = 0;
        while (i >= 0 && (keys.charAt(i) == '#' || unused > 0)) {
            unused += keys.charAt(i) == '#' ? 1 : -1;
            i--;
        }
        return i;
    }
}
