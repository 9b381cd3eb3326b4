class Solution {
    static constexpr int INF = 1e8;
    string cells;
    int width, keys;

    int walk(int from, int to, int held) {
        int dist[1024], q[1024], head = 0, tail = 0;
        memset(dist, -1, sizeof dist);
        dist[q[tail++] = from] = 0;
        while (head < tail) {
            int u = q[head++];
            if (u == to) return dist[u];
            for (int v : {u - 1, u + 1, u - width, u + width}) {
                char ch = cells[v];
                if (ch == '#' || dist[v] >= 0) continue;
                if (ch >= 'A' && ch <= 'F' && !(held >> (ch - 'A') & 1)) continue;
                dist[q[tail++] = v] = dist[u] + 1;
            }
        }
        return INF;
    }

    int collect(int at, int held) {
        if (held == (1 << keys) - 1) return 0;
        int best = INF;
        for (int k = 0; k < keys; k++) {
            if (held >> k & 1) continue;
            int to = cells.find('a' + k), steps = walk(at, to, held);
            if (steps < INF) best = min(best, steps + collect(to, held | 1 << k));
        }
        return best;
    }

public:
    int shortestPathAllKeys(vector<string>& grid) {
        width = grid[0].size() + 2;
        cells = string(width, '#');
        for (auto& row : grid) cells += "#" + row + "#";
        cells += string(width, '#');
        keys = count_if(cells.begin(), cells.end(), [](char ch) { return ch >= 'a'; });
        int best = collect(cells.find('@'), 0);
        return best < INF ? best : -1;
    }
};
