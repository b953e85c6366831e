count = int(input())
numbers = list(map(int, input().split()))
step = min(numbers)
while any(number % step for number in numbers):
    step -= 1
print("Alice" if (max(numbers) // step - count) % 2 else "Bob")
