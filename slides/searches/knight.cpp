#include <cstdio>

const int DX[] = {1, 2, 2, 1};
const int DY[] = {2, 1, -1, -2};

void show(int x, int y);

void knight(int x, int y) {
    show(x, y);
    if (x == 8 && y == 4) {
        printf("%d: found\n", __LINE__);
        return;
    }
    for (int i = 0; i < 4; i++) {
        int nx = x + DX[i], ny = y + DY[i];
        if (nx > 8 || ny < 0 || ny > 4) {
            printf("%d: refuse (%d,%d): out of bounds\n", __LINE__, nx, ny);
            continue;
        }
        printf("%d: accept (%d,%d)\n", __LINE__, nx, ny);
        knight(nx, ny);
        printf("%d: undo\n", __LINE__);
    }
}

void show(int x, int y) {
    printf("show ");
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 9; c++)
            printf(c == x && r == y ? "♞" : ".");
        printf(r < 4 ? "/" : "\n");
    }
}

int main() {
    knight(0, 0);
}
