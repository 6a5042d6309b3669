// A student's search, for `river check`. Its argument names a fault to make, or is "all".
#include <cstdio>
#include <string>
#include <vector>

struct Step { int r, g, choice; };
const int D[6][2] = {{0, 0}, {0, 2}, {1, 1}, {1, 0}, {2, 0}, {0, 1}};
std::vector<Step> path = {{3, 3, 0}};
std::string mode;
int found = 0;

bool allowed(int r, int g) {
    if (r < 0 || r > 3 + (mode == "bounds") || g < 0 || g > 3) return false;
    if (r > 0 && r < g) return false;
    if (mode != "east_only" && r < 3 && r > g) return false;
    for (int j = path.size() - 2; j >= (mode == "start_unchecked"); j -= 2)
        if (path[j].r == r && path[j].g == g) return false;
    return true;
}

void print() {
    if (mode == "all") std::printf("%d:", ++found);
    for (size_t k = 0; k < path.size(); k++) {
        const auto [r, g, i] = path[k];
        if (mode == "all") std::printf("%2d(%d,%d)", k % 2 ? 1 : -1, r, g);
        else std::printf("%2zu:choice=%d{%d,%d}(%d,%d)\n", k + 1, i, D[i][0], D[i][1], r, g);
    }
    std::puts("");
}

bool search() {
    const Step here = path.back();
    if (here.r == 0 && here.g == 0) {
        print();
        return mode != "all";
    }
    const int sign = path.size() % 2 || mode == "subtracts" ? -1 : 1;
    for (int i = 1; i <= 5; i++) {
        const int r = here.r + sign * D[i][0], g = here.g + sign * D[i][1];
        if (!allowed(r, g)) continue;
        path.push_back({r, g, i});
        if (search()) return true;
        path.pop_back();
    }
    return false;
}

int main(int count, char **words) {
    mode = count > 1 ? words[1] : "";
    std::puts("Taking everyone from (3,3) to (0,0), 2 at a time:");
    search();
}
