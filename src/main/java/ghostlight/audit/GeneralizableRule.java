package ghostlight.audit;

import ghostlight.i18n.Messages;
import ghostlight.language.DateMention;
import ghostlight.language.Dates;
import ghostlight.language.Masking;
import ghostlight.language.Memo;
import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.Terms;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Observations from several days that agree, and could become one principle. Its wording is for a person to choose. */
final class GeneralizableRule implements Rule {
    private static final int LEAST_DAYS = 3;
    private static final Phrases<String> WORDS = Phrases.load(GeneralizableRule.class, "observations.txt");

    private final Memo<Boolean> observations = new Memo<>(GeneralizableRule::isObservation);
    private final Gists gists;

    GeneralizableRule(Gists gists) {
        this.gists = gists;
    }

    @Override
    public String id() {
        return "generalizable";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        List<Memory> memories = List.copyOf(evidence.analysis().memories());
        observations.makeRoomFor(memories.size());
        Map<List<String>, List<Memory>> byWords = memories.parallelStream()
                .filter(memory -> memory.standing().readAsCurrent() || memory.standing() == Standing.DIARY)
                .filter(memory -> memory.time() != null
                        && Gist.isStatement(memory)
                        && observations.of(memory.text())
                        && !earlier.edits(memory))
                .collect(Collectors.groupingBy(
                        memory -> List.of(
                                memory.scope(),
                                gists.of(memory, timeless(memory)).words()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<String, List<Set<String>>> standingStems = new HashMap<>();
        return byWords.values().stream()
                .filter(group -> days(group) >= LEAST_DAYS
                        && !isPlainCopies(group)
                        && !standsAsPrinciple(
                                group,
                                scope -> standingStems.computeIfAbsent(scope, unused -> stemsIn(scope, evidence))))
                .map(this::finding)
                .toList();
    }

    private static boolean isObservation(String text) {
        return WORDS.in(text).stream().anyMatch(match -> match.labels().contains("choice"));
    }

    /** Identical standing memories are the duplicate rule's. */
    private static boolean isPlainCopies(List<Memory> group) {
        return group.stream()
                .allMatch(memory ->
                        memory.standing().readAsCurrent() && memory.text().equals(timeless(memory)));
    }

    private static boolean standsAsPrinciple(List<Memory> group, Function<String, List<Set<String>>> standingStems) {
        if (group.stream().anyMatch(memory -> memory.standing().readAsCurrent())) {
            return false;
        }
        Set<String> words = Terms.stems(timeless(group.get(0)));
        return standingStems.apply(group.get(0).scope()).stream()
                .anyMatch(stems -> 3 * words.stream().filter(stems::contains).count() >= 2L * words.size());
    }

    private static List<Set<String>> stemsIn(String scope, Evidence evidence) {
        return evidence.standing()
                .filter(memory -> memory.scope().equals(scope))
                .map(memory -> Terms.stems(memory.text()))
                .toList();
    }

    private static long days(List<Memory> group) {
        return group.stream()
                .map(memory -> Objects.requireNonNull(memory.time()).date())
                .distinct()
                .count();
    }

    /** The text without the words that tie it to one occasion. */
    private static String timeless(Memory memory) {
        String text = memory.text();
        List<TextChange> cuts = Stream.concat(
                        Dates.in(text).stream().map(DateMention::span),
                        WORDS.in(text).stream()
                                .filter(match -> match.labels().contains("occasion"))
                                .map(Phrases.Match::span))
                .map(span -> new TextChange(memory, withPreposition(text, span), ""))
                .toList();
        return cuts.isEmpty()
                ? text
                : Objects.toString(TextChange.applyAll(cuts), text)
                        .replaceAll("^[\\s,:，：]++|(?<= ) ++| ++(?=[.,])", "");
    }

    private static Span withPreposition(String text, Span date) {
        boolean after = date.start() >= 3
                && text.regionMatches(true, date.start() - 3, "on ", 0, 3)
                && !Scripts.isWordChar(Scripts.at(text, date.start() - 4));
        return after ? new Span(date.start() - 3, date.end()) : date;
    }

    private Finding finding(List<Memory> group) {
        List<Memory> standing = group.stream()
                .filter(memory -> memory.standing().readAsCurrent())
                .sorted(Comparator.comparing(
                        memory -> Objects.requireNonNull(memory.time()).instant()))
                .toList();
        Memory latest = standing.isEmpty() ? group.get(group.size() - 1) : standing.get(standing.size() - 1);
        String principle = Messages.text(
                Message.of("audit.generalizable.principle", timeless(latest)),
                Scripts.hasHan(latest.text()) ? Locale.CHINESE : Locale.ENGLISH);
        // A diary stays as it is, and a message would have masked a secret in the new text.
        boolean fixable = standing.size() > 1 && Masking.of(latest).equals(latest.text());
        List<Edit> edits = standing.stream()
                .map(memory -> memory.equals(latest) ? Edit.rewrite(memory, principle) : Edit.retire(memory, null))
                .toList();
        return new FindingDraft(
                        this, Severity.LOW, Message.of("audit.generalizable", FindingDraft.quote(latest), days(group)))
                .about(group)
                .fix(fixable ? new Suggestion(Suggestion.Verdict.GENERALIZED, edits) : null)
                .done();
    }
}
