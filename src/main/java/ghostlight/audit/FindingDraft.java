package ghostlight.audit;

import ghostlight.language.Masking;
import ghostlight.model.Edit;
import ghostlight.model.Excerpts;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Span;
import ghostlight.model.Suggestion;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a finding about memories of the store; what is not set is empty. */
final class FindingDraft {
    private static final int LONGEST_QUOTE = 90;

    private final String rule;
    private final Severity severity;
    private final Message message;
    private String scope = Memory.DEFAULT_SCOPE;
    private @Nullable String slotId;
    private List<String> memories = List.of();
    private List<String> evidence = List.of();
    private List<Message> reasons = List.of();
    private @Nullable Suggestion suggestion;
    private double weight;

    FindingDraft(Rule rule, Severity severity, Message message) {
        this.rule = rule.id();
        this.severity = severity;
        this.message = message;
    }

    /** Short enough for a message, with secrets masked. */
    static String quote(Memory memory) {
        return quote(memory, Span.whole(memory.text()));
    }

    static String quote(Memory memory, Span span) {
        return Excerpts.shorten(span.of(Masking.of(memory)), LONGEST_QUOTE);
    }

    FindingDraft about(List<Memory> subjects) {
        memories = subjects.stream().map(Memory::id).distinct().toList();
        return in(subjects.get(0).scope());
    }

    FindingDraft about(Memory subject) {
        return about(List.of(subject));
    }

    FindingDraft in(String scopeName) {
        scope = scopeName;
        return this;
    }

    FindingDraft slot(@Nullable String id) {
        slotId = id;
        return this;
    }

    FindingDraft shownBy(List<String> memoryIds) {
        evidence = memoryIds;
        return this;
    }

    FindingDraft because(List<Message> why) {
        reasons = why;
        return this;
    }

    FindingDraft fix(@Nullable Suggestion fix) {
        suggestion = fix;
        return this;
    }

    FindingDraft fix(List<Edit> edits) {
        return fix(edits.isEmpty() ? null : Suggestion.of(edits));
    }

    FindingDraft weight(double harm) {
        weight = harm;
        return this;
    }

    /** Its id comes from the rule, its memories and any further {@code keys}. */
    Finding done(String... keys) {
        String id = Keys.of(
                "f",
                Stream.of(Stream.of(rule), memories.stream().sorted(), Stream.of(keys))
                        .flatMap(Function.identity())
                        .toList());
        return new Finding(
                id,
                rule,
                severity,
                message,
                scope,
                slotId,
                memories,
                evidence,
                reasons,
                null,
                List.of(),
                suggestion,
                null,
                weight);
    }
}
