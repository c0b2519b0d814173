package ghostlight.app.agent;

import ghostlight.context.PlainSearch;
import ghostlight.language.Occurrences;
import ghostlight.language.Redactions;
import ghostlight.model.Analysis;
import ghostlight.model.Excerpts;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the memory that an agent means: by its id, its file and line, or its words as the agent recalled them. */
final class MemoryLookup {
    private static final Pattern LIST_MARK = Pattern.compile("^(?:[-+>#]+|\\d{1,3}[.)]) (?:\\[[ x]] )?");
    private static final Pattern FULL_STOP = Pattern.compile("[.。]$");
    private static final Pattern PLACE = Pattern.compile("(.+)(?::|#L)(\\d{1,9})");
    private static final int OFFERED = 5;
    private static final int LONGEST_EXCERPT = 120;

    private final List<Memory> memories;
    private final Redactions redactions;

    /** {@code scope} is null for all scopes. */
    MemoryLookup(Analysis analysis, @Nullable String scope) {
        redactions = new Redactions(analysis);
        memories = analysis.memories().stream()
                .filter(memory -> scope == null || memory.scope().equals(scope))
                .sorted(Comparator.comparing(Memory::standing))
                .toList();
    }

    /** @throws GhostlightException if none or several fit; it lists those to choose from */
    Memory find(String reference) {
        String words = bare(reference);
        Matcher place = PLACE.matcher(reference.replace('\\', '/'));
        boolean isPlace = place.matches();
        return Stream.<Predicate<Memory>>of(
                        memory -> memory.id().equals(reference),
                        memory -> isPlace && standsAt(memory, place.group(1), Integer.parseInt(place.group(2))),
                        memory -> bare(memory.text()).equals(words),
                        memory -> Occurrences.contains(Keys.fold(memory.text()), words),
                        memory -> memory.form() != Form.HEADING && isMostOf(words, bare(memory.text())))
                .map(fits -> memories.stream().filter(fits).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .map(this::onlyOne)
                .orElseThrow(() -> notFound(reference));
    }

    /** Copies of one text count as one, and what the agent reads as current comes before diaries and the history. */
    private Memory onlyOne(List<Memory> found) {
        Memory first = found.get(0);
        List<Memory> rivals = found.stream()
                .filter(memory ->
                        memory.standing().readAsCurrent() == first.standing().readAsCurrent())
                .toList();
        if (rivals.stream()
                .anyMatch(memory ->
                        !memory.scope().equals(first.scope()) || !memory.text().equals(first.text()))) {
            throw new GhostlightException(Message.of("agent.several", listOf(rivals)));
        }
        return first;
    }

    private GhostlightException notFound(String reference) {
        List<Memory> nearest = new PlainSearch(memories).find(reference, OFFERED);
        return new GhostlightException(
                nearest.isEmpty() ? Message.of("agent.none") : Message.of("agent.nearest", listOf(nearest)));
    }

    private static boolean standsAt(Memory memory, String path, int line) {
        Place place = memory.place();
        return memory.standing() != Standing.RETIRED
                && ("/" + path).endsWith("/" + place.file())
                && place.line() <= line
                && line <= place.lastLine();
    }

    /** The agent saw the line with its date or its tags. */
    private static boolean isMostOf(String quoted, String text) {
        return text.length() * 3 >= quoted.length() && Occurrences.contains(quoted, text);
    }

    private static String bare(String text) {
        return FULL_STOP
                .matcher(LIST_MARK.matcher(Keys.fold(text)).replaceFirst(""))
                .replaceFirst("");
    }

    private String listOf(List<Memory> memories) {
        return memories.stream()
                .limit(OFFERED)
                .map(memory -> "- %s (%s, %s): %s"
                        .formatted(
                                memory.id(),
                                memory.scope(),
                                memory.place(),
                                Excerpts.shorten(redactions.textOf(memory), LONGEST_EXCERPT)))
                .collect(Collectors.joining("\n"));
    }
}
