package ghostlight;

import ghostlight.cli.Cli;
import ghostlight.cli.Console;
import ghostlight.cli.Utf8Restart;

/** Starts the command line, which opens the window when no command is given. It must not extend a JavaFX class. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Utf8Restart.ifNeeded();
        System.exit(Cli.run(arguments, Console.system(), System.getenv(), (app, store, demo) -> {
            throw new UnsupportedOperationException();
        }));
    }
}
