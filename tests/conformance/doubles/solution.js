var scaleAll = (values, factor) => Float64Array.from(values, (value) => value * factor);
