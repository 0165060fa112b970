forward(4)
left()
forward(3)
right()
