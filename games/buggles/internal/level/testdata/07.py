for _ in range(5):
    left()
    setColor("cyan")
    forward(4)
    backward(4)
    right()
    setColor("blue")
    forward(2)
