import java.util.*;

public class Formula {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.println("How many numbers?");
        int n = keys.nextInt();
        List<Integer> numbers = new ArrayList<>();
        for (int i = 1; i <= n; i++) {
            System.out.print("Number " + i + ": ");
            numbers.add(keys.nextInt());
        }
        int step = 0;
        for (int number : numbers) step = gcd(step, number);
        int turns = Collections.max(numbers) / step - n;
        System.out.println("After " + turns + " turns, " + (turns % 2 == 1 ? "Alice" : "Bob") + " wins");
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
