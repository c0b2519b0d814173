package ghostlight.lab;

import ghostlight.context.EvidencePacks;
import ghostlight.language.Redaction;
import ghostlight.language.Secrets;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.model.Suggestion;
import ghostlight.model.Transaction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts flagged queries again, each under four contexts. */
public final class Replay {
    /**
     * The edits to a store that a replay knows of.
     *
     * @param history its write-backs, newest first
     * @param approved those that wait for Apply
     * @param findings those that nobody has rejected
     */
    public record Edits(List<Transaction> history, List<Suggestion> approved, List<Finding> findings) {}

    public static final List<Condition> CONTEXTS = List.copyOf(EnumSet.range(Condition.AS_IT_WAS, Condition.SNAPSHOT));

    private Replay() {}

    /** The queries about a slot's present value that have a finding, latest first. A secret is never replayed. */
    public static List<Query> flagged(Audit audit) {
        Set<Query> flagged = audit.findings().stream()
                .map(Finding::query)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        List<Query> queries = new ArrayList<>(audit.queries().stream()
                .filter(query -> flagged.contains(query)
                        && (query.view() == Query.View.CURRENT || query.view() == Query.View.NEUTRAL))
                .filter(query -> audit.analysis()
                        .findSlot(query.slotId())
                        .filter(slot -> !isSecret(slot))
                        .isPresent())
                .toList());
        Collections.reverse(queries);
        return queries;
    }

    /**
     * Makes the prompts.
     *
     * @param store names the store, so that its replays can be found again
     * @param settled the evidence pack is in its form for small models
     */
    public static Experiment of(Audit audit, String store, List<Query> queries, Edits edits, boolean settled) {
        if (queries.isEmpty()) {
            throw new GhostlightException(Message.of("lab.nothingFlagged"));
        }
        EvidencePacks packs = new EvidencePacks(audit.analysis(), audit.now());
        List<ReplayedQuery> replayed = new ArrayList<>();
        List<Trial> trials = new ArrayList<>();
        for (Query query : queries) {
            ReplayCase replay = new ReplayCase(audit, query, edits, packs);
            trials.addAll(replay.trials(replayed.size(), settled));
            replayed.add(replay.summary());
        }
        return new Experiment(null, store, replayed, trials);
    }

    private static boolean isSecret(Slot slot) {
        return !Redaction.of(slot).secrets().isEmpty()
                || slot.periods().stream()
                        .map(Period::value)
                        .anyMatch(value -> !Secrets.mask(value).equals(value));
    }
}
