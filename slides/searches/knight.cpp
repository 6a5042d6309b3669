#include <cstdio>

// Prints one step for `river watch`, after the number of the line that took it.
#define SAY(...) (printf("%d: ", __LINE__), printf(__VA_ARGS__), printf("\n"))

const int DX[] = {1, 2, 2, 1};
const int DY[] = {2, 1, -1, -2};

void Show(int x, int y) {
    printf("show ");
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 9; c++)
            printf(c == x && r == y ? "♞" : ".");
        printf(r < 4 ? "/" : "\n");
    }
}

void Jump(int x, int y) {
    Show(x, y);
    if (x == 8 && y == 4) {
        SAY("found");
        return;
    }
    for (int k = 0; k < 4; k++) {
        int u = x + DX[k], v = y + DY[k];
        if (u > 8 || v < 0 || v > 4) {
            SAY("refuse (%d,%d): out of bounds", u, v);
            continue;
        }
        SAY("accept (%d,%d)", u, v);
        Jump(u, v);  SAY("undo");
    }
}

int main() {
    Jump(0, 0);
}
