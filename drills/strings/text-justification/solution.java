class Solution {
    public List<String> fullJustify(String[] words, int maxWidth) {
        List<String> lines = new ArrayList<>();
        int n = words.length, start = 0;
        while (start < n) {
            int end = start + 1, letters = words[start].length();
            while (end < n && letters + words[end].length() + end - start <= maxWidth) {
                letters += words[end++].length();
            }
            int gaps = end - start - 1, spaces = maxWidth - letters;
            StringBuilder line = new StringBuilder(words[start]);
            for (int gap = 0; gap < gaps; gap++) {
                int width = end == n ? 1 : spaces / gaps + (gap < spaces % gaps ? 1 : 0);
                line.append(" ".repeat(width)).append(words[start + gap + 1]);
            }
            line.append(" ".repeat(maxWidth - line.length()));
            lines.add(line.toString());
            start = end;
        }
        return lines;
    }
}
