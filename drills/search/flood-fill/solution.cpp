class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        const int rows = image.size(), cols = image[0].size(), old = image[sr][sc];
        if (old == color) return image;
        image[sr][sc] = color;
        vector<pair<int, int>> stack{{sr, sc}};
        while (!stack.empty()) {
            auto [r, c] = stack.back();
            stack.pop_back();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || image[nr][nc] != old) continue;
                image[nr][nc] = color;
                stack.push_back({nr, nc});
            }
        }
        return image;
    }
};
