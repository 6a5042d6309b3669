#include <cstdio>

// Prints one step for `river watch`, after the number of the line that took it.
#define SAY(...) (printf("%d: ", __LINE__), printf(__VA_ARGS__), printf("\n"))

const int N = 3;
bool used[N + 1];

void Jump(int step) {
    if (step == N) {
        SAY("found");
        return;
    }
    for (int i = 1; i <= N; i++) {
        if (used[i]) {
            SAY("refuse %d: repeat", i);
            continue;
        }
        used[i] = true;   SAY("accept %d", i);
        Jump(step + 1);
        used[i] = false;  SAY("undo");
    }
}

int main() {
    Jump(0);
}
