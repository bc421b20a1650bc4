package antlion;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Takes what a submission prints. Only the start is kept, so that no amount of it reaches a limit. */
public final class Chatter extends OutputStream {
    private final PrintStream messages;
    private int room = 1000;

    private Chatter(PrintStream messages) {
        this.messages = messages;
    }

    public static void divertTo(PrintStream messages) {
        Chatter chatter = new Chatter(messages);
        System.setOut(new PrintStream(chatter, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(chatter, true, StandardCharsets.UTF_8));
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        if (room <= 0) return;
        messages.write(bytes, from, Math.min(length, room));
        room -= length;
        if (room <= 0) messages.println("\n[The rest of what it printed is left out.]");
    }
}
