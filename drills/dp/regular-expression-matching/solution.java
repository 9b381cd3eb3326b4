class Solution {
    public boolean isMatch(String s, String p) {
        known = new Boolean[s.length() + 1][p.length()];
        return matches(s, p, 0, 0);
    }

    private Boolean[][] known;

    private boolean matches(String s, String p, int i, int j) {
        if (j == p.length()) return i == s.length();
        if (known[i][j] != null) return known[i][j];
        boolean fits = i < s.length() && (p.charAt(j) == s.charAt(i) || p.charAt(j) == '.');
        if (j + 1 < p.length() && p.charAt(j + 1) == '*') {
            known[i][j] = matches(s, p, i, j + 2) || (fits && matches(s, p, i + 1, j));
        } else {
            known[i][j] = fits && matches(s, p, i + 1, j + 1);
        }
        return known[i][j];
    }
}
