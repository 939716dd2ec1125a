place = 2
