package ghostlight.ui.queries;

import ghostlight.drawing.Words;
import ghostlight.drawing.timeline.Tick;
import ghostlight.lab.Replay;
import ghostlight.language.Redaction;
import ghostlight.language.Redactions;
import ghostlight.language.Secrets;
import ghostlight.model.Audit;
import ghostlight.model.Conversation;
import ghostlight.model.Diagnosis;
import ghostlight.model.Finding;
import ghostlight.model.Mention;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.model.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A query, with its conversation, the slot it needs and the findings about it. */
record Exchange(
        Query query,
        Conversation conversation,
        @Nullable Slot slot,
        @Nullable Diagnosis diagnosis,
        List<Finding> findings,
        boolean replayable,
        Redaction secrets) {
    private static final int TURNS_BEFORE = 4;

    /** Latest first. */
    static List<Exchange> allOf(Audit audit) {
        Map<String, Conversation> conversations = new HashMap<>();
        audit.conversations().forEach(conversation -> conversations.putIfAbsent(conversation.id(), conversation));
        Map<String, List<Finding>> findings = new HashMap<>();
        for (Finding finding : audit.findings()) {
            Query query = finding.query();
            if (query != null) {
                findings.computeIfAbsent(keyOf(query), unused -> new ArrayList<>())
                        .add(finding);
            }
        }
        // A conversation may quote any memory.
        Redaction secrets = audit.queries().isEmpty() ? Redaction.NONE : new Redactions(audit.analysis()).ofStore();
        Set<Query> replayable = Set.copyOf(Replay.flagged(audit));
        List<Exchange> exchanges = new ArrayList<>();
        for (Query query : audit.queries()) {
            exchanges.add(new Exchange(
                    query,
                    Objects.requireNonNull(conversations.get(query.conversation())),
                    audit.analysis().findSlot(query.slotId()).orElse(null),
                    Diagnosis.of(query, audit.analysis()).orElse(null),
                    findings.getOrDefault(keyOf(query), List.of()),
                    replayable.contains(query),
                    secrets));
        }
        Collections.reverse(exchanges);
        return exchanges;
    }

    String key() {
        return keyOf(query);
    }

    String words() {
        return query.text() + "\n" + (slot == null ? "" : slot.name());
    }

    /** Before the answer, that is. */
    boolean oldValueCameUp() {
        return query.mentions().stream().anyMatch(mention -> misleads(mention) && mention.distance() >= 0);
    }

    /** The answer to a query about no slot was not classed at all. */
    boolean answered(Query.Answer answer) {
        return slot != null && query.answer() == answer;
    }

    boolean wrongForNoKnownReason() {
        return diagnosis != null && diagnosis.layer() == null;
    }

    boolean misleads(Mention mention) {
        return Tick.misleads(mention, query);
    }

    /** The few turns before the query, its answer, and any earlier turn in which one of the slot's values came up. */
    Set<Integer> turnsThatMatter() {
        Set<Integer> turns = new TreeSet<>();
        IntStream.rangeClosed(query.turn() - TURNS_BEFORE, query.turn()).forEach(turns::add);
        turns.add(Objects.requireNonNullElse(query.answerTurn(), query.turn() + 1));
        query.mentions().forEach(mention -> turns.add(mention.turn()));
        return turns;
    }

    List<Mention> mentionsIn(Turn turn) {
        return query.mentions().stream()
                .filter(mention -> mention.turn() == turn.number())
                .toList();
    }

    String valueOf(Mention mention) {
        return slot == null ? Words.line(mention.value()) : Words.value(slot, mention.value());
    }

    /** As long as {@code text}, so that spans still fit. */
    String masked(String text) {
        return secrets.apply(Secrets.mask(text));
    }

    private static String keyOf(Query query) {
        return query.turn() + " " + query.conversation();
    }
}
