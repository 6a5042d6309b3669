#include <cstdio>
#include <cstdlib>

const int N = 4;
int placed[N];

void show(int rows);

bool attacked(int row, int c) {
    for (int r = 0; r < row; r++)
        if (placed[r] == c || abs(placed[r] - c) == row - r)
            return true;
    return false;
}

void queens(int row) {
    show(row);
    if (row == N) {
        printf("%d: found\n", __LINE__);
        return;
    }
    for (int c = 0; c < N; c++) {
        if (attacked(row, c)) {
            printf("%d: refuse %d: unsafe\n", __LINE__, c);
            continue;
        }
        placed[row] = c;
        printf("%d: accept %d\n", __LINE__, c);
        queens(row + 1);
        printf("%d: undo\n", __LINE__);
    }
}

void show(int rows) {
    printf("show");
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++)
            printf(r < rows && placed[r] == c ? " ♛" : " .");
        printf(r + 1 < N ? " /" : "\n");
    }
}

int main() {
    queens(0);
}
