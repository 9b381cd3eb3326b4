function leftAfterPairs(nums) {
    const stack = []; // an array, whose last item is the top
    for (const num of nums) {
        if (stack.length > 0 && stack[stack.length - 1] === num) { // peek
            stack.pop(); // pop
        } else {
            stack.push(num); // push
        }
    }
    return stack.length; // size
}
