for _ in range(4):
    for _ in range(3):
        setColor("orange")
        for _ in range(4):
            forward(2)
            left()
        setColor("white")
        forward(4)
    forward(2)
    left()
