class Solution {
public:
    vector<bool> flipAll(vector<bool>& flags, bool flip) {
        if (flip) flags.flip();
        return flags;
    }
};
