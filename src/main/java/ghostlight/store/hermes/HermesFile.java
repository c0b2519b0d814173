package ghostlight.store.hermes;

import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.store.MemoryIds;
import ghostlight.store.Plan;
import ghostlight.store.Sequence;
import ghostlight.store.Splices;
import ghostlight.store.Targets;
import ghostlight.store.Twins;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** One of Hermes's two files: entries with a line of {@code §} between them. {@code entries} and {@code memories} run in step. */
record HermesFile(String name, Lines lines, List<Span> entries, List<Memory> memories) {
    private static final String DELIMITER = "\n§\n";

    static HermesFile parse(String name, String text) {
        Lines lines = new Lines(text);
        List<Span> entries = new ArrayList<>();
        for (int start = 0; start <= lines.text().length(); ) {
            int found = lines.text().indexOf(DELIMITER, start);
            int end = found < 0 ? lines.text().length() : found;
            entries.add(lines.trim(start, end));
            start = end + DELIMITER.length();
        }
        entries.removeIf(entry -> entry.length() == 0);
        List<Memory> memories = entries.stream()
                .map(entry -> new Memory(
                        "",
                        entry.of(lines.text()),
                        Memory.DEFAULT_SCOPE,
                        Form.PARAGRAPH,
                        Standing.LOADED,
                        lines.place(name, entry),
                        Context.NONE,
                        null,
                        Declared.NOTHING))
                .toList();
        return new HermesFile(name, lines, entries, MemoryIds.assign(memories));
    }

    /** In code points with the delimiters, as the host counts against its limit. */
    static int size(List<Memory> memories) {
        String text = memories.stream().map(Memory::text).distinct().collect(Collectors.joining(DELIMITER));
        return text.codePointCount(0, text.length());
    }

    /** Throws {@link GhostlightException} if the file would grow past the limit, beyond which the host refuses the agent's own additions. */
    List<Plan.Splice> plan(List<Edit> edits, int limit) {
        Sequence sequence = new Sequence(name, entries, 0, DELIMITER);
        List<Plan.Splice> splices = new ArrayList<>();
        Targets.locate(edits, memories, new Twins(memories)).forEach((position, edit) -> {
            String text = oneEntry(Objects.requireNonNullElse(edit.newText(), ""));
            if (text.isEmpty()) {
                sequence.remove(position, edit.target().id());
            } else {
                splices.add(new Plan.Splice(
                        name, entries.get(position), text, edit.target().id()));
            }
        });
        Targets.drafts(edits).forEach(draft -> sequence.append(oneEntry(draft.text()), draft.id()));
        splices.addAll(sequence.splices());
        int size = size(parse(name, Splices.apply(lines.text(), splices)).memories());
        if (size > limit && size > size(memories)) {
            throw new GhostlightException(Message.of("store.overHostLimit", name, size, limit));
        }
        return Splices.toOriginal(lines, splices);
    }

    /** A lone {@code §} would start another entry, while one beside a space is text. */
    private static String oneEntry(String text) {
        return text.strip().lines().map(line -> line.equals("§") ? "§ " : line).collect(Collectors.joining("\n"));
    }
}
