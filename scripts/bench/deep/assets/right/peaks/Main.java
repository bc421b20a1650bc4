import java.util.Scanner;

/** A right solution of Peaks. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        int[][] map = new int[rows + 2][columns + 2];
        for (int i = 1; i <= rows; i++) {
            for (int j = 1; j <= columns; j++) map[i][j] = Integer.parseInt(in.next());
        }
        int count = 0;
        for (int i = 1; i <= rows; i++) {
            for (int j = 1; j <= columns; j++) {
                if (isPeak(map, i, j)) count++;
            }
        }
        System.out.println("Peaks: " + count);
    }

    private static boolean isPeak(int[][] map, int i, int j) {
        int here = map[i][j];
        return here > map[i - 1][j] && here > map[i + 1][j] && here > map[i][j - 1] && here > map[i][j + 1];
    }
}
