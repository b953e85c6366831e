#include <iostream>
#include <set>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<int> board(n);
    for (int &value : board) std::cin >> value;
    std::set<int> seen(board.begin(), board.end());
    for (size_t i = 0; i < board.size(); i++)
        for (size_t j = 0; j < i; j++) {
            int difference = abs(board[i] - board[j]);
            if (seen.insert(difference).second) board.push_back(difference);
        }
    std::cout << ((board.size() - n) % 2 ? "Alice" : "Bob") << "\n";
}
