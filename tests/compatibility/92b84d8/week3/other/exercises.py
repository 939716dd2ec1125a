def pieces(random):
    units = random.randint(1000, 9999)
    return {"units": units, "regions": units + 1}
