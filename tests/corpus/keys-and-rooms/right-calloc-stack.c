bool canVisitAllRooms(int** rooms, int roomsSize, int* roomsColSize) {
    bool* open = calloc(roomsSize, sizeof(bool));
    int stack[roomsSize], top = 0;
    int opened = 1;
    open[0] = true;
    stack[top++] = 0;
    while (top > 0) {
        int room = stack[--top];
        for (int i = 0; i < roomsColSize[room]; i++) {
            int key = rooms[room][i];
            if (open[key]) continue;
            open[key] = true;
            opened++;
            stack[top++] = key;
        }
    }
    free(open);
    return opened == roomsSize;
}
