def check(args, expected, got):
    values = args[1][0][0]
    assert all(value in values for value in got[1:]), "It drew what is not one of the values."
