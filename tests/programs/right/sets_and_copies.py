def queens(n):
    found, path = [], []
    cols, downs, ups = set(), set(), set()

    def extend(row):
        if row == n:
            found.append(path[:])
            return
        for col in range(n):
            if col in cols or row - col in downs or row + col in ups:
                continue
            path.append(col)
            cols.add(col)
            downs.add(row - col)
            ups.add(row + col)
            extend(row + 1)
            ups.remove(row + col)
            downs.remove(row - col)
            cols.remove(col)
            path.pop()

    extend(0)
    return found


for solution in queens(SIZE):
    print(solution)
