import java.util.*;

public class Unfinished {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.println("How many numbers?");
        int n = keys.nextInt();
        List<Integer> numbers = new ArrayList<>();
        for (int i = 1; i <= n; i++) {
            System.out.print("Number " + i + ": ");
            numbers.add(keys.nextInt());
        }
        int turns = Collections.max(numbers) / gcd(numbers) - n
        System.out.println("After " + turns + " turns, " + (turns % 2 == 1 ? "Alice" : "Bob") + " wins");
    }
}
