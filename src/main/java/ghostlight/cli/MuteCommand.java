package ghostlight.cli;

import ghostlight.app.Session;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Mutes;
import java.io.File;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "mute", description = "Switch rules or paths off for one store, and list what is off.")
final class MuteCommand extends StoreCommand {
    @Option(
            names = "--rule",
            split = COMMA,
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "A rule, such as duplicate.")
    Set<String> rules = new LinkedHashSet<>();

    @Option(
            names = "--path",
            paramLabel = "PATH",
            description = "A file or folder, relative to STORE; * stands for any text. Repeat it for several.")
    Set<String> paths = new LinkedHashSet<>();

    @Option(names = "--remove", description = "Switch the named rules and paths on again.")
    boolean remove;

    @Override
    protected int run(Invocation invocation, Session session) {
        check();
        Mutes before = session.mutes();
        Set<String> mutedRules = changed(before.rules(), rules);
        Set<String> mutedPaths = changed(before.paths(), paths);
        session.setMutes(new Mutes(mutedRules, mutedPaths));
        if (invocation.wantsJson()) {
            invocation.printJson(json -> {
                json.strings("rules", mutedRules);
                json.strings("paths", mutedPaths);
            });
        } else {
            String muted =
                    Stream.concat(mutedRules.stream(), mutedPaths.stream()).collect(Collectors.joining(", "));
            invocation
                    .console()
                    .say(muted.isEmpty() ? Message.of("cli.mute.nothing") : Message.of("cli.mute.list", muted));
        }
        return ExitStatus.DONE;
    }

    private void check() {
        for (String rule : rules) {
            if (!Session.ruleIds().contains(rule)) {
                throw new GhostlightException(
                        Message.of("cli.mute.noSuchRule", rule, String.join(", ", Session.ruleIds())));
            }
        }
        for (String path : paths) {
            if (!remove && (new File(path).isAbsolute() || path.startsWith("../"))) {
                throw new GhostlightException(Message.of("cli.mute.notRelative", path));
            }
        }
    }

    private Set<String> changed(Set<String> muted, Set<String> named) {
        Set<String> result = new TreeSet<>(muted);
        if (remove) {
            result.removeAll(named);
        } else {
            result.addAll(named);
        }
        return result;
    }
}
