class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> all = new ArrayList<>();
        extend(n, 0, 0, new StringBuilder(), all);
        return all;
    }

    private void extend(int n, int opened, int closed, StringBuilder text, List<String> all) {
        if (closed == n) {
            all.add(text.toString());
            return;
        }
        if (opened < n) {
            extend(n, opened + 1, closed, text.append('('), all);
            text.setLength(text.length() - 1);
        }
        if (closed < opened) {
            extend(n, opened, closed + 1, text.append(')'), all);
            text.setLength(text.length() - 1);
        }
    }
}
