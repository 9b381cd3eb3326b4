class Solution {
public:
    vector<string> fullJustify(vector<string>& words, int maxWidth) {
        vector<string> lines;
        int n = words.size(), start = 0;
        while (start < n) {
            int end = start + 1, letters = words[start].size();
            while (end < n && letters + (int)words[end].size() + end - start <= maxWidth) {
                letters += words[end++].size();
            }
            int gaps = end - start - 1, spaces = maxWidth - letters;
            string line = words[start];
            for (int gap = 0; gap < gaps; gap++) {
                int width = end == n ? 1 : spaces / gaps + (gap < spaces % gaps ? 1 : 0);
                line += string(width, ' ') + words[start + gap + 1];
            }
            line.resize(maxWidth, ' ');
            lines.push_back(line);
            start = end;
        }
        return lines;
    }
};
