package ghostlight.cli;

import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import ghostlight.model.ServerUrl;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Slips in a call that the parser would let through, or would blame on the wrong word. */
final class Slips {
    private Slips() {}

    /** @throws ParameterException if the call would do something other than what was meant */
    static void refuse(ParseResult call) {
        CommandLine root = call.commandSpec().commandLine();
        if (call.hasSubcommand() && (call.hasMatchedPositional(0) || call.hasMatchedOption("--demo"))) {
            throw new ParameterException(root, Messages.text("cli.windowOrCommand"));
        }
        Optional<String> unknown = unknownFirstWord(root);
        if (unknown.isPresent()) {
            throw new UnmatchedArgumentException(root, List.of(unknown.get()));
        }
        for (CommandLine command : call.asCommandLineList()) {
            for (ArgSpec argument : command.getParseResult().matchedArgs()) {
                if (lacksItsValue(argument)) {
                    String name = argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
                    throw new ParameterException(command, Messages.text("cli.empty", name));
                }
            }
        }
    }

    /** Says what is wrong with a call, and where to read more. */
    static void explain(ParameterException failure, CommandLine root, Console console) {
        CommandLine command = failure.getCommandLine();
        Optional<Message> mistyped = unknownFirstWord(root)
                .map(word -> noSuchCommand(word, root))
                .or(() -> unknownSubcommand(failure).map(word -> noSuchCommand(word, command)));
        if (mistyped.isPresent()) {
            console.warn(Message.of("cli.error", mistyped.get()));
            return;
        }
        console.warn(Message.of("cli.error", ServerUrl.masked(String.valueOf(failure.getMessage()))));
        UnmatchedArgumentException.printSuggestions(failure, console.err());
        console.warn(Message.of("cli.seeHelp", command.getCommandSpec().qualifiedName()));
    }

    private static Message noSuchCommand(String word, CommandLine parent) {
        return Message.of(
                parent.getParent() == null ? "cli.neitherStoreNorCommand" : "cli.noSuchCommand",
                ServerUrl.masked(word),
                String.join(", ", parent.getSubcommands().keySet()),
                parent.getCommandSpec().qualifiedName());
    }

    /** A script's unset variable must not stand for the current folder, nor an empty list for all. */
    private static boolean lacksItsValue(ArgSpec argument) {
        List<String> given = argument.originalStringValues();
        if (!argument.splitRegex().isEmpty()) {
            return given.stream().anyMatch(list -> list.replace(",", "").isBlank());
        }
        return (argument.isPositional() || argument.auxiliaryTypes()[0] == Path.class) && given.contains("");
    }

    /** The parser takes a mistyped command for the window's store. */
    private static Optional<String> unknownFirstWord(CommandLine root) {
        return root.getCommandSpec().positionalParameters().get(0).originalStringValues().stream()
                .filter(word -> !word.isEmpty() && !ServerUrl.isUrl(word) && !new File(word).exists())
                .findFirst();
    }

    private static Optional<String> unknownSubcommand(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        boolean expectsOne =
                command.getParent() != null && !command.getSubcommands().isEmpty();
        return expectsOne && failure instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()
                ? unmatched.getUnmatched().stream().findFirst()
                : Optional.empty();
    }
}
