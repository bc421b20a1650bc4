/** Goes after a source that holds many edits. See harness/source/repairs/schemata.ts. */
final class AntlionSwitch {
    private static boolean isRead;
    private static int chosen;
    private static int steps;

    static boolean at(int first, int last) {
        if (!isRead) read();
        if (first != last && --steps < 0) throw new java.lang.Error("too many steps");
        return first <= chosen && chosen <= last;
    }

    private static void read() {
        try (java.io.InputStream file = new java.io.FileInputStream("antlion-edit")) {
            byte[] bytes = new byte[32];
            java.lang.String[] words = new java.lang.String(bytes, 0, file.read(bytes)).split(" ");
            chosen = java.lang.Integer.parseInt(words[0]);
            steps = java.lang.Integer.parseInt(words[1]);
            isRead = true;
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
    }
}
