# Level 12 with no def. A loop that may have no turns stands in for "if".
# i//3 - i//4 is 1 for the I, and 1 - (i%4+2)//3 for an E.
for _ in range(4):
    for i in range(5):
        setColor("red")
        for _ in range(i): setColor("blue")
        for _ in range(i - 1): setColor("yellow")
        for _ in range(i - 2): setColor("magenta")
        for _ in range(i - 3): setColor("green")
        brushDown()
        forward(2)
        backward(2 - i//3 + i//4)
        for row in range(2):
            left()
            forward(2)
            right()
            forward((row + 1) * (1 - (i%4+2)//3) + row * (i//3 - i//4))
            backward((row + 1) * (1 - (i%4+2)//3) + 2 * row * (i//3 - i//4))
        forward(i//3 - i//4)
        right()
        forward(4)
        left()
        brushUp()
        forward(4 - i//3 + i//4)
    forward(4)
    left()
