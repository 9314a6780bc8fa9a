def fits(at, row, col):
    for r in range(row):
        if at[r] == col or abs(at[r] - col) == row - r:
            return False
    return True


def place(at, row, n):
    if row >= n:
        return True
    for col in range(n):
        if fits(at, row, col):
            at[row] = col
            if place(at, row + 1, n):
                return True
    return False


size = SIZE
at = [-1] * size
if place(at, 0, size):
    print(at)
else:
    print("No solution")
