package ghostlight.audit;

import ghostlight.language.Occurrences;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the words in which a memory restates an old value beside the new one, and what could stand in their place. */
final class ChangeStory {
    private static final String VALUE = "[^,;()（），。；\\n]{1,60}?";

    /** An aside that only names the old value. */
    private static final Pattern ASIDE = Pattern.compile(
            "(?i) ?[(（](?:(?:formerly|previously|used to be|was|replac(?:es|ed|ing)|(?:renamed|changed|moved|switched|migrated|up|down) from)\\b|原名|原为|原来是|原先是|之前是|以前是|旧称)[ :：「]?[^(),;（），；\\n]{1,60}+[)）]");

    private static final Pattern TRAILING = Pattern.compile(
            "(?i)[,;，；] ?(?:formerly|previously|used to be|原为|原来是|之前是|以前是) ?[^,;.()（），。；\\n]{1,40}+(?=[.。]?$)");
    /** Struck out, with its replacement after it. The host shows it to the model all the same. */
    private static final Pattern STRUCK_OUT = Pattern.compile("~~[^~\\n]{1,120}+~~ *+(?:→|->)? *+(?=[\\p{L}\\p{N}`*])");

    private static final Pattern CHANGED = Pattern.compile(
            "(?i)(?<=\\w )(?:(?:has|was|has been) )?(?:changed|updated|raised|lowered|increased|reduced|bumped|went) from "
                    + VALUE + " to ");
    private static final Pattern CHINESE_CHANGED =
            Pattern.compile("已?[从由]" + VALUE + "(?:改为|改成|改到|换成|换为|调整为|变为|切换到|切换为)");

    private ChangeStory() {}

    /** {@code formerValues} are those that the engine saw named in it. */
    static List<TextChange> in(Memory memory, List<String> formerValues) {
        List<TextChange> changes = new ArrayList<>();
        Stream.of(ASIDE, TRAILING, STRUCK_OUT)
                .forEach(pattern ->
                        matches(pattern, memory.text()).forEach(span -> changes.add(new TextChange(memory, span, ""))));
        for (String former : formerValues) {
            Predicate<Span> namesIt = span -> Occurrences.contains(span.of(memory.text()), former);
            matches(CHANGED, memory.text())
                    .filter(namesIt)
                    .map(span -> new TextChange(memory, span, "is "))
                    .findFirst()
                    .or(() -> matches(CHINESE_CHANGED, memory.text())
                            .filter(namesIt)
                            .map(span -> new TextChange(memory, span, "是"))
                            .findFirst())
                    .or(() -> matches(namedInPassing(former), memory.text())
                            .map(span -> new TextChange(memory, span, ""))
                            .findFirst())
                    .filter(change -> changes.stream().noneMatch(change::touches))
                    .ifPresent(changes::add);
        }
        return changes;
    }

    /** Phrases that can go without harming the sentence: "moved [from A] to B", "[A →] B", "B[, not A]", "[was A,] now B". */
    private static Pattern namedInPassing(String former) {
        String old = "[`*\"“「]{0,2}" + Pattern.quote(former) + "[`*\"”」]{0,2}";
        return Pattern.compile(String.join(
                "|",
                "(?i)from (?:\\w+ )?" + old + " (?=to )",
                old + " ?(?:→|->) ?",
                ",? (?:instead of|rather than|replacing|no longer|not) " + old,
                "(?:was|used to be) " + old + "[,;]? (?:but )?(?=now )",
                "从" + old + "(?=[搬换转迁跳])"));
    }

    private static Stream<Span> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> new Span(match.start(), match.end()));
    }
}
