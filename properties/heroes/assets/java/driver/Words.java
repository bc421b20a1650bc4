package antlion.heroes;

import java.util.StringTokenizer;

/** A case, which the engine has already found to be well formed. */
final class Words {
    private final StringTokenizer tokens;

    Words(String text) {
        tokens = new StringTokenizer(text, " \t\n\r\f\u000b\u00a0\ufeff");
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
