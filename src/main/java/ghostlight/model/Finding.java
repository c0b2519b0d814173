package ghostlight.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a rule saw.
 *
 * @param id made from content, so that a decision about it outlives the audit
 * @param message what is wrong, in one sentence
 * @param memories ids of the memories it is about
 * @param evidence ids of the memories that show it
 * @param reasons how the evidence shows it
 * @param reminder a statement of the current value to copy, where the old one came from the conversation itself
 * @param weight orders the findings of one severity, heaviest first
 */
public record Finding(
        String id,
        String rule,
        Severity severity,
        Message message,
        String scope,
        @Nullable String slotId,
        List<String> memories,
        List<String> evidence,
        List<Message> reasons,
        @Nullable Query query,
        List<Mention> mentions,
        @Nullable Suggestion suggestion,
        @Nullable Message reminder,
        double weight) {
    /** The rule whose findings are questions for a person, and claim nothing. */
    public static final String QUESTION_RULE = "unchecked";

    public static final Comparator<Finding> WORST_FIRST = Comparator.comparing(Finding::severity)
            .thenComparing(Comparator.comparingDouble(Finding::weight).reversed())
            .thenComparing(Finding::id);

    public Finding {
        memories = List.copyOf(memories);
        evidence = List.copyOf(evidence);
        reasons = List.copyOf(reasons);
        mentions = List.copyOf(mentions);
    }

    public Finding withoutSuggestion(Message reason) {
        List<Message> more = Stream.concat(reasons.stream(), Stream.of(reason)).toList();
        return new Finding(
                id, rule, severity, message, scope, slotId, memories, evidence, more, query, mentions, null, reminder,
                weight);
    }

    public boolean isQuestion() {
        return rule.equals(QUESTION_RULE);
    }
}
