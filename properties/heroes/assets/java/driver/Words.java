package antlion.heroes;

import java.util.StringTokenizer;

/** A case as the engine prints it, and so well formed. */
final class Words {
    private final StringTokenizer tokens;

    Words(String text) {
        tokens = new StringTokenizer(text);
    }

    String next() {
        return tokens.nextToken();
    }

    int number() {
        return Integer.parseInt(next());
    }

    boolean hasMore() {
        return tokens.hasMoreTokens();
    }
}
