var reverseRows = (rows) => rows.map((row) => Int32Array.from(row).reverse());
