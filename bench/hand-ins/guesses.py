count = int(input())
total = sum(int(word) for word in input().split())
print("Alice" if (total + count) % 2 else "Bob")
