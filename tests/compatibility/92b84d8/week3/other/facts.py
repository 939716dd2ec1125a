peak = 1
