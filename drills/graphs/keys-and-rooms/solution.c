// Returns how many rooms this opens, itself included.
static int enter(int** rooms, const int* keyCounts, bool* seen, int room) {
    seen[room] = true;
    int entered = 1;
    for (int i = 0; i < keyCounts[room]; i++) {
        int key = rooms[room][i];
        if (!seen[key]) entered += enter(rooms, keyCounts, seen, key);
    }
    return entered;
}

bool canVisitAllRooms(int** rooms, int roomsSize, int* roomsColSize) {
    bool seen[roomsSize];
    memset(seen, 0, sizeof seen);
    return enter(rooms, roomsColSize, seen, 0) == roomsSize;
}
