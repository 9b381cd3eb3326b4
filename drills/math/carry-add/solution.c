int* addInBase(int* a, int aSize, int* b, int bSize, int base, int* returnSize) {
    int* digits = malloc(((aSize > bSize ? aSize : bSize) + 1) * sizeof *digits);
    int carry = 0, i = 0;
    for (; i < aSize || i < bSize || carry > 0; i++) {
        int total = carry;
        if (i < aSize) total += a[i];
        if (i < bSize) total += b[i];
        digits[i] = total % base;
        carry = total / base;
    }
    *returnSize = i;
    return digits;
}
