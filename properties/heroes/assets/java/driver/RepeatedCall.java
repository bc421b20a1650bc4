package antlion.heroes;

/** A method that the game calls on one object, move after move. What a call leaves behind must not spoil the next. */
abstract class RepeatedCall<Finder> {
    private final Class<Finder> promised;

    RepeatedCall(Class<Finder> promised) {
        this.promised = promised;
    }

    /** Calls the method with units of its own. */
    abstract Answer call(Finder finder);

    final Answer answer(Class<?> part) throws Throwable {
        Finder finder = Instances.create(part, promised);
        String first = call(finder).toString();
        Answer second = call(finder);
        if (!second.toString().equals(first)) {
            System.err.println("One object was asked twice, as in the game, and this is its second answer. The first:");
            System.err.print(first);
        }
        return second;
    }
}
