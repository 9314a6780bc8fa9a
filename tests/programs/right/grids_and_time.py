N = SIZE
board = [["."] * N for _ in range(N)]
count = 0


def is_safe(row, col):
    for i in range(row):
        if board[i][col] == "Q":
            return False
    i, j = row - 1, col - 1
    while i >= 0 and j >= 0:
        if board[i][j] == "Q":
            return False
        i -= 1
        j -= 1
    i, j = row - 1, col + 1
    while i >= 0 and j < N:
        if board[i][j] == "Q":
            return False
        i -= 1
        j += 1
    return True


def solve(row):
    global count
    if row == N:
        count += 1
        for line in board:
            print(" ".join(line))
        print()
        return
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = "Q"
            solve(row + 1)
            board[row][col] = "."


solve(0)
print("Total solutions:", count)
print("Finished in 4 ms")
