from itertools import permutations

n = SIZE
total = 0
for cols in permutations(range(n)):
    downs = {cols[row] - row for row in range(n)}
    ups = {cols[row] + row for row in range(n)}
    if len(downs) == n and len(ups) == n:
        total += 1
        print(list(cols))
print(total)
