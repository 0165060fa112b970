forward(4)
