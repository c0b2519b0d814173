package ghostlight;

import ghostlight.cli.Cli;
import ghostlight.cli.Console;
import ghostlight.cli.Restart;
import ghostlight.ui.Desktop;

/** Starts the command line, which opens the window when no command is given. It must not extend a JavaFX class. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Restart.ifNeeded();
        // A method reference would load the JavaFX classes for every command.
        System.exit(Cli.run(
                arguments, Console.system(), System.getenv(), (app, store, demo) -> Desktop.launch(app, store, demo)));
    }
}
