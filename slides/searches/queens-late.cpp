#include <cstdio>
#include <cstdlib>

// Prints one step for `river watch`, after the number of the line that took it.
#define SAY(...) (printf("%d: ", __LINE__), printf(__VA_ARGS__), printf("\n"))

const int N = 4;
int col[N];

void Show(int rows) {
    printf("show");
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++)
            printf(r < rows && col[r] == c ? " ♛" : " .");
        printf(r + 1 < N ? " /" : "\n");
    }
}

bool Attacked(int row, int c) {
    for (int r = 0; r < row; r++)
        if (col[r] == c || abs(col[r] - c) == row - r)
            return true;
    return false;
}

// The late test: with the last queen in column c, does any queen attack another?
bool AnyAttacked(int c) {
    for (int r = 0; r < N - 1; r++)
        if (Attacked(r, col[r]))
            return true;
    return Attacked(N - 1, c);
}

void Jump(int row) {
    Show(row);
    if (row == N) {
        SAY("found");
        return;
    }
    for (int c = 0; c < N; c++) {
        if (row == N - 1 && AnyAttacked(c)) {
            SAY("refuse %d: unsafe", c);
            continue;
        }
        col[row] = c;   SAY("accept %d", c);
        Jump(row + 1);  SAY("undo");
    }
}

int main() {
    Jump(0);
}
