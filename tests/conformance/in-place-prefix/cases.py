def check(args, expected, got):
    count, chars = got
    assert [count, chars[:count]] == expected, "The count or the front of the list is wrong."
