#include <cstdio>

const int N = 3;
bool used[N + 1];

void arrange(int length) {
    if (length == N) {
        printf("%d: found\n", __LINE__);
        return;
    }
    for (int i = 1; i <= N; i++) {
        if (used[i]) {
            printf("%d: refuse %d: repeat\n", __LINE__, i);
            continue;
        }
        used[i] = true;
        printf("%d: accept %d\n", __LINE__, i);
        arrange(length + 1);
        used[i] = false;
        printf("%d: undo\n", __LINE__);
    }
}

int main() {
    arrange(0);
}
