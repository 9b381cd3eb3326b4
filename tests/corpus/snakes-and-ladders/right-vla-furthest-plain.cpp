static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return 0;
}();

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n, label = 1;
        int jump[last + 1], dist[last + 1];
        fill(dist, dist + last + 1, -1);
        bool forward = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++) jump[label++] = max(0, board[r][forward ? c : n - 1 - c]);
            forward = !forward;
        }
        queue<int> q;
        q.push(1);
        dist[1] = 0;
        while (!q.empty()) {
            int at = q.front();
            q.pop();
            // Of the plain squares in range, only the furthest is worth taking.
            bool tookPlain = false;
            for (int s = min(at + 6, last); s > at; s--) {
                if (!jump[s] && exchange(tookPlain, true)) continue;
                int to = jump[s] ? jump[s] : s;
                if (dist[to] != -1) continue;
                dist[to] = dist[at] + 1;
                q.push(to);
            }
        }
        return dist[last];
    }
};
