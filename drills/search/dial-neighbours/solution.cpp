class Solution {
public:
    vector<string> dialNeighbours(string code) {
        vector<string> neighbours;
        for (char& dial : code) {
            char digit = dial;
            for (int turn : {1, 9}) {
                dial = '0' + (digit - '0' + turn) % 10;
                neighbours.push_back(code);
            }
            dial = digit;
        }
        return neighbours;
    }
};
