setColor("magenta")
for i in range(10):
    forward(10 - i)
    left()
