input("n: ")
board = {int(word) for word in input("numbers: ").split()}
turns = 0
while True:
    new = next((x - y for x in board for y in board if x > y and x - y not in board), None)
    if new is None:
        break
    board.add(new)
    turns += 1
print("Alice wins" if turns % 2 else "Bob wins")
