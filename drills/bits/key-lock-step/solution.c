int enterCell(int mask, char cell) {
    if (cell == '#') return -1;
    if (isupper(cell) && !(mask & (1 << (cell - 'A')))) return -1;
    if (islower(cell)) return mask | (1 << (cell - 'a'));
    return mask;
}
