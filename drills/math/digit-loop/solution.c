int keepOddDigits(int x) {
    long long result = 0, place = 1;
    for (long long rest = llabs(x); rest > 0; rest /= 10) {
        int digit = rest % 10;
        if (digit % 2 == 1) {
            result += digit * place;
            place *= 10;
        }
    }
    return x < 0 ? -result : result;
}
