const n = SIZE;
const queens = [];
const found = [];

function isSafe(row, col) {
  for (let r = 0; r < row; r++) {
    if (queens[r] === col || Math.abs(queens[r] - col) === row - r) return false;
  }
  return true;
}

function place(row, col) {
  queens.push(col);
  solve(row + 1);
  queens.pop();
}

function solve(row) {
  if (row === n) {
    found.push([...queens]);
    return;
  }
  for (let col = 0; col < n; col++) {
    if (isSafe(row, col)) place(row, col);
  }
}

solve(0);
for (const solution of found) console.log(solution.join(" "));
