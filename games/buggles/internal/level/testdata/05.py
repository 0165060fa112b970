for _ in range(4):
    forward(5)
    left()
