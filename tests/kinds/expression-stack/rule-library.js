function evaluate(s) {
    return eval(s);
}
