var differenceOf = (a, b) => -(b - a);
