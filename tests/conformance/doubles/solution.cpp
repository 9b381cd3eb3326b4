class Solution {
public:
    vector<double> scaleAll(vector<double>& values, double factor) {
        for (double& value : values) value *= factor;
        return values;
    }
};
