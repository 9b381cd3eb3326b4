function digitSum(n) {
    // The base case: one digit needs no further call.
    if (n < 10) return n;
    // The recursive case: the same problem, without the last digit.
    const rest = digitSum(Math.floor(n / 10));
    // That call has returned, and this call's n is unchanged.
    return rest + (n % 10);
}
