package antlion.heroes;

/** Turns a case in the text form into a call of a submission's method, and what the method did into an answer. */
public final class Driver {
    public static String answer(String input, Class<?> part) throws Throwable {
        Words words = new Words(input);
        String task = words.next();
        Answer answer = switch (task) {
            case "preset" -> PresetCall.answer(words, part);
            case "targets" -> new TargetsCall(words).answer(part);
            case "path" -> new PathCall(words).answer(part);
            case "battle" -> new BattleCall(words).answer(part);
            default -> throw new IllegalArgumentException("no such task: " + task);
        };
        return answer.toString();
    }
}
