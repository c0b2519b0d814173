package ghostlight.cli.reading;

import picocli.CommandLine.Command;

/** {@code ghostlight review}: any chat or coding agent as the reader. */
@Command(
        name = "review",
        description = "Have any chat or coding agent read the store: export packets, then import its answers.",
        subcommands = {ExportCommand.class, ImportCommand.class})
public final class ReviewCommand {}
