setColor("green")
for _ in range(4):
    forward(2)
    left()
    forward(2)
    right()
