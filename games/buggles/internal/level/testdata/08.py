def box(size, colour):
    setColor(colour)
    for _ in range(4):
        forward(size)
        left()

box(8, "blue")
box(6, "green")
box(4, "yellow")
box(2, "red")
