class Solution {
public:
    bool canVisitAllRooms(vector<vector<int>>& rooms) {
        vector<bool> seen(rooms.size());
        seen[0] = true;
        vector<int> pending{0};
        while (!pending.empty()) {
            int room = pending.back();
            pending.pop_back();
            for (int key : rooms[room]) {
                if (seen[key]) continue;
                seen[key] = true;
                pending.push_back(key);
            }
        }
        return find(seen.begin(), seen.end(), false) == seen.end();
    }
};
