#include <bits/stdc++.h>
using namespace std;
int main() {
    long long n, value, top = 0, g = 0;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> value, top = max(top, value), g = __gcd(g, value);
    cout << ((top / g - n) % 2 ? "Alice" : "Bob");
}
