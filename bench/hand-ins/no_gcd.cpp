#include <algorithm>
#include <iostream>
#include <vector>
int main() {
    int n;
    std::cout << "Size: ";
    std::cin >> n;
    std::vector<int> values(n);
    for (int &value : values) std::cin >> value;
    int turns = *std::max_element(values.begin(), values.end()) - n;
    std::cout << (turns % 2 ? "Alice" : "Bob") << " wins\n";
}
