class SmallestInfiniteSet {
    int nextNew = 1;
    set<int> addedBack;

public:
    SmallestInfiniteSet() {}

    int popSmallest() {
        if (addedBack.empty()) return nextNew++;
        int num = *addedBack.begin();
        addedBack.erase(addedBack.begin());
        return num;
    }

    void addBack(int num) {
        if (num < nextNew) addedBack.insert(num);
    }
};
