N = SIZE
board = [[0] * N for _ in range(N)]


def attacked(row, col):
    for r in range(N):
        for c in range(N):
            if board[r][c] == 1 and (r == row or c == col or abs(r - row) == abs(c - col)):
                return True
    return False


def put(left):
    if left == 0:
        return True
    for row in range(N):
        for col in range(N):
            if not attacked(row, col):
                board[row][col] = 1
                if put(left - 1):
                    return True
                board[row][col] = 0
    return False


put(N)
for line in board:
    print(*line)
