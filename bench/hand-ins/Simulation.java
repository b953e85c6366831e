import java.util.*;

public class Simulation {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.println("How many numbers?");
        int n = keys.nextInt();
        List<Integer> numbers = new ArrayList<>();
        for (int i = 1; i <= n; i++) {
            System.out.print("Number " + i + ": ");
            numbers.add(keys.nextInt());
        }
        for (int i = 0; i < numbers.size(); i++) {
            for (int j = 0; j < i; j++) {
                int difference = Math.abs(numbers.get(i) - numbers.get(j));
                if (!numbers.contains(difference)) numbers.add(difference);
            }
        }
        int turns = numbers.size() - n;
        System.out.println("After " + turns + " turns, " + (turns % 2 == 1 ? "Alice" : "Bob") + " wins");
    }
}
