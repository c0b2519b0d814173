package ghostlight.context;

import ghostlight.i18n.Messages;
import ghostlight.language.Secrets;
import ghostlight.model.EvidencePack;
import ghostlight.model.Excerpts;
import ghostlight.model.Message;
import ghostlight.model.Snapshot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Snapshots and evidence as text for a prompt: one line a record, under a label that marks them as notes. */
public final class Prompts {
    private static final int LONGEST_TEXT = 1_000;

    private Prompts() {}

    public static String of(Snapshot snapshot, Locale language) {
        List<Message> lines = new ArrayList<>();
        lines.add(
                snapshot.asOf() == null
                        ? Message.of("context.snapshot")
                        : Message.of("context.snapshot.asOf", snapshot.asOf()));
        Map<String, List<Snapshot.Entry>> byScope = snapshot.entries().stream()
                .collect(Collectors.groupingBy(Snapshot.Entry::scope, LinkedHashMap::new, Collectors.toList()));
        byScope.forEach((scope, entries) -> {
            if (byScope.size() > 1) {
                lines.add(Message.of("context.scope", line(scope)));
            }
            entries.forEach(entry -> lines.add(lineOf(entry)));
        });
        return text(lines, language);
    }

    /** For large models: every record with its role, time and source, and the view that was asked for. */
    public static String labelled(EvidencePack pack, Locale language) {
        List<Message> lines = new ArrayList<>();
        lines.add(Message.of("context.labelled", instructionFor(pack)));
        pack.items()
                .forEach(item -> lines.add(Message.of(
                        "context.item",
                        nameOf(item.label()),
                        when(item.time()),
                        line(item.source()),
                        line(item.memory().text()))));
        return pack.items().isEmpty() ? Messages.text(Message.of("context.nothing"), language) : text(lines, language);
    }

    /** For small models, which need the conflict settled for them. */
    public static String settled(EvidencePack pack, Locale language) {
        List<Message> lines = new ArrayList<>(List.of(Message.of("context.settled")));
        pack.settled()
                .forEach(
                        statement -> lines.add(Message.of("context.bullet", line(Messages.text(statement, language)))));
        return pack.settled().isEmpty()
                ? Messages.text(Message.of("context.nothing"), language)
                : text(lines, language);
    }

    public static Message nameOf(EvidencePack.Label label) {
        return switch (label) {
            case CURRENT -> Message.of("context.label.current");
            case HISTORICAL -> Message.of("context.label.historical");
            case TRANSITION -> Message.of("context.label.transition");
            case TRANSITION_LINKED -> Message.of("context.label.linked");
        };
    }

    private static Message instructionFor(EvidencePack pack) {
        boolean changeLeads =
                pack.items().stream().limit(1).anyMatch(item -> item.label() == EvidencePack.Label.TRANSITION);
        return switch (pack.view()) {
            case CURRENT ->
                changeLeads ? Message.of("context.view.currentAfterChange") : Message.of("context.view.current");
            case HISTORICAL -> Message.of("context.view.historical");
            case TRANSITION -> Message.of("context.view.transition");
            case NEUTRAL -> Message.of("context.view.neutral");
        };
    }

    private static Message lineOf(Snapshot.Entry entry) {
        Object value = entry.unsettled() ? Message.of("context.unsettled", line(entry.value())) : line(entry.value());
        return Message.of(
                "context.entry", line(entry.slot()), value, entry.version(), when(entry.time()), line(entry.source()));
    }

    private static Object when(@Nullable Instant time) {
        return time == null ? Message.of("context.undated") : time;
    }

    /** On one line, a memory cannot pass itself off as a heading or as another record. */
    private static String line(String text) {
        return Excerpts.shorten(Secrets.mask(text), LONGEST_TEXT);
    }

    private static String text(List<Message> lines, Locale language) {
        return lines.stream().map(line -> Messages.text(line, language)).collect(Collectors.joining("\n"));
    }
}
