import math

print("Welcome to the difference game!")
count = int(input("How many numbers are there? "))
numbers = [int(word) for word in input("Type them on one line: ").split()]
turns = max(numbers) // math.gcd(*numbers) - count
print("The winner is", "Alice" if turns % 2 else "Bob")
