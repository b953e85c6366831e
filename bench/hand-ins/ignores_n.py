import math

input("n? ")
numbers = [int(word) for word in input("values? ").split()]
print("Alice" if max(numbers) // math.gcd(*numbers) % 2 else "Bob")
