package antlion.heroes;

/** The lines of an answer. */
final class Answer {
    private final StringBuilder text = new StringBuilder();
    private boolean hasFault;

    static Answer fault(String code, String detail) {
        return new Answer().line("fault", code, detail);
    }

    /** A word may be the submission's own, such as a unit's type, so it is kept from starting a line. */
    Answer line(Object... words) {
        for (int at = 0; at < words.length; at++) {
            text.append(String.valueOf(words[at]).replace('\n', ' ').replace('\r', ' '));
            text.append(at + 1 < words.length ? ' ' : '\n');
        }
        return this;
    }

    /** The rest of the answer stands beside a fault, so that it is still judged. One fault is enough. */
    Answer faultIf(boolean holds, String code, String detail) {
        if (!holds || hasFault) return this;
        hasFault = true;
        return line("fault", code, detail);
    }

    Answer noteIf(boolean holds, String note) {
        return holds ? line("note", note) : this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
